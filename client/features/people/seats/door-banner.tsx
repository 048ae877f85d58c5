import type { ReactNode } from "react";

/** A line about who is, or is not yet, at the table. */
export function DoorBanner({ children }: { children: ReactNode }): ReactNode {
  return (
    <div
      role="status"
      className="mx-auto flex w-full max-w-2xl flex-wrap items-center justify-between gap-x-4 gap-y-1 rounded-xl border border-amber bg-amber-wash py-1.5 pr-1.5 pl-3"
    >
      {children}
    </div>
  );
}

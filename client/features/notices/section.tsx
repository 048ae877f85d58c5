import type { ReactNode } from "react";

export function Section({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section aria-label={title} className="flex flex-col gap-2 border-t pt-3">
      <h3 className="font-bold">{title}</h3>
      {children}
    </section>
  );
}

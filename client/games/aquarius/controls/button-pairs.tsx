import type { ReactNode } from "react";

/** Buttons in two even columns; an odd one takes the whole last row. */
export function ButtonPairs({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="grid grid-cols-2 gap-2 text-sm [&>button]:px-2 [&>button:last-of-type:nth-of-type(odd)]:col-span-2">
      {children}
    </div>
  );
}

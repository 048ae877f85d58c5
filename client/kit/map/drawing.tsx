import type { ReactNode } from "react";

/** SVG over the whole map, in its units. */
export function Drawing({ children }: { children: ReactNode }): ReactNode {
  return (
    <svg
      role="presentation"
      className="pointer-events-none absolute inset-0 size-full overflow-visible"
    >
      {children}
    </svg>
  );
}

import { clsx } from "clsx";
import type { ReactNode } from "react";
import { splitNumber } from "./numbered-name";

interface NameProps {
  /** A name, or words that end in one. */
  children: string;
  twoLines?: boolean;
  className?: string;
}

/** Cut to its room, but never at the number that tells a pack apart. */
export function Name({ children, twoLines, className }: NameProps): ReactNode {
  const [stem, number] = splitNumber(children);
  return (
    <span className={clsx("flex min-w-0 items-end", className)}>
      <span className={twoLines ? "line-clamp-2 hyphens-auto" : "truncate"}>{stem}</span>
      {number && <span className="shrink-0 whitespace-pre">{number}</span>}
    </span>
  );
}

import { clsx } from "clsx";
import { ChevronDown } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";

/** Detail that stays folded until it is asked for. */
export function Disclosure({
  summary,
  className,
  children,
  ...rest
}: ComponentProps<"details"> & { summary: ReactNode }): ReactNode {
  return (
    <details className={clsx("min-w-0 [&[open]>summary>svg]:rotate-180", className)} {...rest}>
      <summary className="flex min-h-11 list-none items-center gap-1.5 text-sm text-quiet hover:text-text [&::-webkit-details-marker]:hidden">
        <span className="min-w-0">{summary}</span>
        <ChevronDown aria-hidden size={16} className="shrink-0 transition" />
      </summary>
      <div className="flex flex-col gap-2">{children}</div>
    </details>
  );
}

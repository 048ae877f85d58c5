import { clsx } from "clsx";
import { Check } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { CommandButton } from "@/client/kit/command-button";
import { useFromView } from "@/client/kit/hooks";
import { markId } from "@/rules/core/pages/mark-id";
import type { Marks } from "@/rules/core/pages/playing";

/** A button that stands in a line of text. Under a finger it keeps its full size. */
export const SMALL =
  "my-0.5 align-middle font-sans text-sm not-italic wide:pointer-fine:min-h-8 wide:pointer-fine:px-2.5";

export function SmallButton({
  className,
  ...rest
}: ComponentProps<typeof CommandButton>): ReactNode {
  return <CommandButton className={clsx(SMALL, className)} {...rest} />;
}

export function Done({ children }: { children: ReactNode }): ReactNode {
  return (
    <span className="inline-flex items-center gap-1 align-middle font-sans text-xs font-normal text-good">
      <Check aria-hidden size={14} className="shrink-0" />
      {children}
    </span>
  );
}

export function useMarked(pageId: string | undefined, what: string): boolean {
  return useFromView(
    (view) => view.find<Marks>("page-mark", markId(pageId ?? "", what)) !== undefined,
  );
}

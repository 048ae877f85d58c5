import { clsx } from "clsx";
import type { ComponentProps, ReactNode } from "react";
import { Actions } from "./button";

/** The buttons that end a screen or a dialog, kept in sight however long it grows. */
export function PinnedActions({ className, ...rest }: ComponentProps<"div">): ReactNode {
  const pinned = "sticky -bottom-4 z-1 -mb-3 bg-(--under,var(--color-ground)) pb-3";
  return <Actions className={clsx(pinned, className)} {...rest} />;
}

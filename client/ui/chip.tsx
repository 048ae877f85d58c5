import { clsx } from "clsx";
import type { ComponentProps, ReactNode } from "react";
import { TONE_TEXT, type Tone } from "./tone";

export function Chip({
  tone = "plain",
  className,
  ...rest
}: ComponentProps<"span"> & { tone?: Tone }): ReactNode {
  return (
    <span
      className={clsx(
        "inline-block max-w-full rounded-md bg-raised px-2 py-px text-xs",
        TONE_TEXT[tone],
        className,
      )}
      {...rest}
    />
  );
}

export function Chips({ className, ...rest }: ComponentProps<"div">): ReactNode {
  return (
    <div
      className={clsx("flex flex-wrap items-center gap-1.5 empty:hidden", className)}
      {...rest}
    />
  );
}

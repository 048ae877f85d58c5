"use client";

import { clsx } from "clsx";
import Link from "next/link";
import { createContext, use, type ComponentProps, type ReactNode } from "react";
import { signed } from "./figures";
import { TONE_TEXT, type Tone } from "./tone";

/** Turns a rule's id into the address of its page in the rulebook, if it has one. */
export const RuleLinks = createContext<(rule: string) => string | undefined>(() => undefined);

export function Chip({
  tone = "plain",
  className,
  ...rest
}: ComponentProps<"span"> & { tone?: Tone }): ReactNode {
  return (
    <span
      className={clsx(
        "inline-block rounded-md bg-raised px-2 py-px text-xs",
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

interface ModifierChipProps {
  label: string;
  value: number;
  /** A base of the roll ("Agility 3") is written without a plus. */
  base?: boolean;
  /** The rule that gives it; the chip then links to the rulebook. */
  rule?: string;
}

export function ModifierChip({ label, value, base, rule }: ModifierChipProps): ReactNode {
  const linkTo = use(RuleLinks);
  const href = rule && linkTo(rule);
  const chip = (
    <Chip tone={value < 0 ? "harm" : "plain"}>
      {label} {base && value >= 0 ? value : signed(value)}
    </Chip>
  );
  if (!href) return chip;
  return (
    <Link
      href={href}
      prefetch={false}
      className="flex min-h-6 items-center rounded-md hover:brightness-125"
    >
      {chip}
    </Link>
  );
}

"use client";

import { BookOpen } from "lucide-react";
import { useTranslations } from "next-intl";
import Link from "next/link";
import { createContext, use, useState, type ReactNode } from "react";
import { buttonClass } from "./button";
import { Chip, Chips } from "./chip";
import { Dialog } from "./dialog";
import { signed } from "./figures";

/** Turns a rule's id into the address of its page in the rulebook, if it has one. */
export const RuleLinks = createContext<(rule: string) => string | undefined>(() => undefined);

export interface Modifier {
  label: string;
  value: number;
  /** A base of the roll ("Agility 3") is written without a plus. */
  base?: boolean;
  /** The rule that gives it. */
  rule?: string;
}

function wordsOf({ label, value, base }: Modifier): string {
  return `${label} ${base && value >= 0 ? value : signed(value)}`;
}

/** A chip is too small for a thumb, so the whole row is one target, which lists their rules. */
export function Modifiers({
  of,
  children,
}: {
  of: readonly Modifier[];
  children?: ReactNode;
}): ReactNode {
  const t = useTranslations("ui");
  const linkTo = use(RuleLinks);
  const [open, setOpen] = useState(false);
  const links = of.flatMap((modifier) => {
    const href = modifier.rule && linkTo(modifier.rule);
    return href ? [{ href, words: wordsOf(modifier) }] : [];
  });
  return (
    <Chips className="relative w-fit has-[button:hover]:brightness-125">
      {of.map((modifier, index) => (
        <Chip key={index} tone={modifier.value < 0 ? "harm" : "plain"}>
          {wordsOf(modifier)}
        </Chip>
      ))}
      {children}
      {links.length > 0 && (
        <button
          type="button"
          aria-label={t("rulesBehind")}
          title={t("rulesBehind")}
          className="absolute top-1/2 left-0 size-full min-h-11 min-w-11 -translate-y-1/2 rounded-md"
          onClick={() => setOpen(true)}
        />
      )}
      {open && (
        <Dialog title={t("rulesBehind")} onClose={() => setOpen(false)}>
          {links.map(({ href, words }, index) => (
            <Link key={index} href={href} prefetch={false} className={buttonClass()}>
              <span className="min-w-0 flex-1 text-left">{words}</span>
              <BookOpen aria-hidden size={16} className="shrink-0 text-quiet" />
            </Link>
          ))}
        </Dialog>
      )}
    </Chips>
  );
}

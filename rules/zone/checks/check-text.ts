import type { ViewOf } from "@/rules/core/records/kind";
import type { Words } from "@/rules/core/words";
import type { CheckCards } from "./card";
import { TEST_NAMES } from "../characters/check-kinds";
import type { Rulings } from "./ruling";
import type { ThrowView } from "./throw";

type Shown = ViewOf<CheckCards>;

export function titleOf({ purpose, test }: Shown, words: Words): string {
  return purpose ? words.phrase(purpose) : words.localized(TEST_NAMES[test]);
}

export function outcomeOf({ outcome }: Shown, { t }: Words): string {
  return outcome === "none" ? "" : t(`checks.outcome.${outcome}`);
}

export function againstOf({ target, secretTarget, outcome }: Shown, { t }: Words): string {
  if (outcome === "none" || outcome === "pending") return "";
  if (target === null) return t("checks.versusSecret");
  return t(secretTarget ? "checks.versusHidden" : "checks.versus", { target });
}

export function checkText(shown: Shown, words: Words): string {
  return [
    `${shown.actor?.name ?? words.t("table.someone")}: ${titleOf(shown, words)}`,
    shown.question,
    `${shown.roll.total} ${againstOf(shown, words)}`.trim(),
    outcomeOf(shown, words),
    criticalsOf([shown.roll], words),
    shown.ruled && words.t("checks.ruled"),
  ]
    .filter(Boolean)
    .join(" · ");
}

export function rulingText({ about, text }: ViewOf<Rulings>, { t }: Words): string {
  return `${about ? t("checks.rulingOn", { name: about }) : t("checks.ruling")}: ${text}`;
}

/** The criticals among some dice, each named once. */
export function criticalsOf(throws: readonly ThrowView[], { t }: Words): string {
  const criticals = new Set(throws.flatMap(({ die }) => die?.critical ?? []));
  return [...criticals].map((critical) => t(`checks.critical.${critical}`)).join(", ");
}

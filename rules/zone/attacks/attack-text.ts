import type { ViewOf } from "@/rules/core/records/kind";
import type { Words } from "@/rules/core/words";
import { criticalsOf } from "../checks/check-text";
import type { AttackCards } from "./card";

type Shown = ViewOf<AttackCards>;

export function titleOf({ mode, target, weapon, dice }: Shown, { t, localized }: Words): string {
  const deed = t(`attacks.mode.${mode}`, {
    count: dice.length,
    name: target?.name ?? t("table.someone"),
  });
  return weapon ? `${deed} (${localized(weapon)})` : deed;
}

export function outcomeOf({ hits, withdrawn }: Shown, { t }: Words): string {
  if (withdrawn) return t("attacks.withdrawn");
  return hits ? t("attacks.hits", { count: hits.filter(Boolean).length }) : t("attacks.pending");
}

export function defenceOf({ defence, target }: Shown, { t }: Words): string {
  return defence
    ? t(`attacks.defended.${defence.guard}`, { name: target?.name ?? t("table.someone") })
    : "";
}

export function attackText(shown: Shown, words: Words): string {
  return [
    `${shown.actor?.name ?? words.t("table.someone")}: ${titleOf(shown, words)}`,
    shown.dice.map(({ total }) => total).join(", "),
    criticalsOf(shown.dice, words),
    shown.defence && `${defenceOf(shown, words)} ${shown.defence.roll.total}`,
    shown.defence && criticalsOf([shown.defence.roll], words),
    outcomeOf(shown, words),
    shown.ruled && words.t("checks.ruled"),
  ]
    .filter(Boolean)
    .join(" · ");
}

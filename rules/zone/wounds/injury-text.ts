import type { ViewOf } from "@/rules/core/records/kind";
import type { Words } from "@/rules/core/words";
import type { InjuryCards } from "./inflict";

export function injuryText(
  { actor, wounds, note, dying }: ViewOf<InjuryCards>,
  { t, localized }: Words,
): string {
  const names = wounds.map(({ name }) => localized(name)).join(", ");
  const parts = [
    `${actor?.name ?? t("table.someone")}: ${names}`,
    note,
    dying && t("wounds.condition.dying"),
  ];
  return parts.filter(Boolean).join(" · ");
}

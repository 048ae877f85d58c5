import type { Words } from "@/client/kit/words";
import { signed } from "@/client/ui/figures";
import type { RowOf } from "@/rules/core/rule-tables/rule-table";
import type { PerkTable } from "@/rules/zone/characters/tables";
import { KIND_NAMES } from "@/rules/zone/characters/check-kinds";

export function perkEffect(
  { check, bonus, threshold }: RowOf<PerkTable>,
  { t, localized }: Words,
): string {
  const effects = [
    bonus !== 0 && signed(bonus),
    threshold !== null && t("sheet.threshold", { threshold }),
  ];
  return `${localized(KIND_NAMES[check])}: ${effects.filter(Boolean).join(", ") || "0"}`;
}

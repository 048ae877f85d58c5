import { isPsychic } from "@/rules/aquarius/characters/figures";
import type { FigureView } from "@/rules/aquarius/characters/sheet";
import { levelOf, TELEPATHY } from "@/rules/aquarius/characters/skills";
import { canPray } from "@/rules/aquarius/supernatural/pools";

const GIFTS = ["ritual", "prayer", "telepathy", "power"] as const;
export type Gift = (typeof GIFTS)[number];

export function giftsOf({ sheet }: FigureView): Gift[] {
  if (!sheet) return [];
  const has = {
    ritual: sheet.rituals.length > 0,
    prayer: canPray(sheet),
    telepathy: levelOf(sheet, "psychic", TELEPATHY) > 0,
    power: isPsychic(sheet),
  };
  return GIFTS.filter((gift) => has[gift]);
}

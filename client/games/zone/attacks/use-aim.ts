import { useTranslations } from "next-intl";
import { useSeatKey } from "@/client/kit/drafts";
import { useView } from "@/client/kit/hooks";
import { useStored } from "@/client/ui/stored";
import { metresBetween } from "@/rules/core/map/distance";
import { figureIn } from "@/rules/zone/characters/cast";
import { canAct } from "@/rules/zone/characters/severity";
import type { FigureView } from "@/rules/zone/characters/sheet";
import type { FighterView } from "@/rules/zone/fight/fight";
import { fightIn } from "@/rules/zone/fight/lookup";

/** A choice that this device remembers for one character, from turn to turn. */
export function useRemembered(
  characterId: string,
  what: string,
): [string, (value: string) => void] {
  return useStored(`${useSeatKey()}:aim:${characterId}:${what}`);
}

/** "12 m", for those who stand on the table's map with this character. */
export function useDistance(fromId: string): (toId: string) => string | null {
  const t = useTranslations("attacks");
  const view = useView();
  return (toId) => {
    const metres = metresBetween(view, fromId, toId);
    return metres === null ? null : t("metres", { metres: Math.round(metres) });
  };
}

/** The other living fighters in sight: the enemies who still stand, then everyone else. */
export function useTargets({ id, side }: FighterView): {
  enemies: FigureView[];
  others: FigureView[];
} {
  const view = useView();
  const fighters = (fightIn(view)?.fighters ?? []).flatMap((fighter) => {
    const figure = figureIn(view, fighter.id);
    if (!figure || figure.lost || figure.id === id || figure.outward.condition === "dead")
      return [];
    return { figure, enemy: fighter.side !== side && canAct(figure.outward) };
  });
  return {
    enemies: fighters.filter(({ enemy }) => enemy).map(({ figure }) => figure),
    others: fighters.filter(({ enemy }) => !enemy).map(({ figure }) => figure),
  };
}

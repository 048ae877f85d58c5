import { useTranslations } from "next-intl";
import { useSlots, useView } from "@/client/kit/hooks";
import { percent } from "@/client/ui/figures";
import { castOf } from "@/rules/core/characters/cast";
import type { CharacterView } from "@/rules/core/characters/character";
import type { PageClue } from "@/rules/core/pages/page-clues";
import type { WrittenRoll } from "@/rules/core/pages/rolls";
import type { AnyCommand } from "@/rules/registry";
import { usePage } from "../reading/context";
import { useMarked } from "./small";

/** The players' characters in this scene who are in their senses. Spare ones count only if nobody plays. */
export function usePresent(): CharacterView[] {
  const { isDown, isDead } = useSlots();
  const party = castOf(useView()).filter(({ npc }) => !npc);
  const played = party.filter(({ seatId }) => seatId !== null);
  return (played.length > 0 ? played : party).filter((each) => !isDown?.(each) && !isDead?.(each));
}

export interface Ask {
  /** Asks all who may roll. Null if nobody may. */
  command: AnyCommand | null;
  /** Each one's chance, or why there is none. */
  odds: string;
  /** Asking only one of them, or rolling in secret. */
  others: { label: string; command: AnyCommand }[];
}

/** `name` is what the page marks as asked for. */
export function useAsking(
  name: string,
  among: readonly CharacterView[],
  clue?: PageClue,
): { asked: boolean; ask: (roll: WrittenRoll) => Ask } {
  const t = useTranslations("pages");
  const view = useView();
  const { pageId, rolls } = usePage();
  function ask(roll: WrittenRoll): Ask {
    const able = among.flatMap(({ id, name }) => {
      const chance = rolls?.chance(view, id, roll) ?? null;
      return chance === null ? [] : { id, name, chance };
    });
    const everyone = able.map(({ id }) => id);
    const request = (characterIds: string[], secretRoll = false): AnyCommand => ({
      type: "page.play",
      pageId,
      key: name,
      command: rolls?.request(view, roll, { characterIds, secretRoll, clue }),
    });
    if (able.length === 0) return { command: null, odds: t("nobodyCan"), others: [] };
    const singly = able.length > 1 ? able : [];
    return {
      command: request(everyone),
      odds: able.map(({ name, chance }) => `${name}\u00a0${percent(chance)}`).join(", "),
      others: [
        ...singly.map(({ id, name }) => ({
          label: t("askOnly", { name }),
          command: request([id]),
        })),
        { label: t("inSecret"), command: request(everyone, true) },
      ],
    };
  }
  return { asked: useMarked(pageId, name), ask };
}

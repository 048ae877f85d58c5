import { defineSlots, lazily } from "@/client/kit/slots/slots";
import type { FigureView } from "@/rules/aquarius/characters/sheet";
import { canAct } from "@/rules/aquarius/wounds/ability";
import { CardPyramid, hasState, PinnedPyramid, State } from "./figures";

export const woundsSlots = defineSlots<FigureView>({
  woundsOf: ({ outward }) => outward.wounds.length,
  isDown: ({ outward }) => !canAct(outward),
  isDead: ({ outward }) => outward.life === "dead",
  pinnedFigure: [{ id: "pyramid", Component: PinnedPyramid }],
  cardFigure: [{ id: "pyramid", Component: CardPyramid }],
  pinnedLine: [{ id: "state", when: (_, { character }) => hasState(character), Component: State }],
  cardStatus: [{ id: "state", when: (_, { character }) => hasState(character), Component: State }],
  tools: [
    {
      id: "damage",
      place: "bar",
      label: "wounds.damage",
      Body: lazily(async () => (await import("./deal-damage")).DealDamage),
    },
  ],
  characterTools: [
    {
      id: "damage",
      label: "wounds.damage",
      when: (_, { character }) => character.outward.life !== "dead",
      Body: lazily(async () => (await import("./deal-damage")).DealDamage),
    },
  ],
});

import { defineSlots, FIGHTERS_OVER_STORY, lazily } from "@/client/kit/slots/slots";
import type { FigureView } from "@/rules/aquarius/characters/sheet";
import { actingFigure, fighterIn, fightIn, isActing } from "@/rules/aquarius/rounds/order";
import { isBlocked } from "@/rules/core/prompts/waiting";
import type { View } from "@/rules/core/view";
import { gmDrives } from "../chase/turn";
import { PlaceInRound } from "./place";
import { GmTurn, TurnScreen } from "./turn-screen";
import { OrderOnPhone, OrderPanel } from "./order-panel";

const inFight = (view: View): boolean => fightIn(view) !== undefined;
const isGm = (view: View): boolean => view.viewer.role === "gm";

/** A driver's turn is the chase's to lead. */
function leadsTurn(view: View, { id }: FigureView): boolean {
  return isActing(view, id) && fighterIn(view, id)?.role !== "driver";
}

function gmHasTurn(view: View): boolean {
  const acting = actingFigure(view);
  return (
    isGm(view) && acting?.seatId === null && leadsTurn(view, acting) && !isBlocked(view, acting.id)
  );
}

export const roundsSlots = defineSlots<FigureView>({
  isFighting: (view, characterId) => fighterIn(view, characterId) !== undefined,
  playsGmTurn: (view) => gmHasTurn(view) || gmDrives(view),
  now: [
    {
      id: "turn",
      when: (view, { character }) => isActing(view, character.id) && !isBlocked(view, character.id),
      leads: (view, { character }) => leadsTurn(view, character),
      Component: TurnScreen,
    },
    {
      id: "order",
      when: (view) => inFight(view) && !isGm(view),
      whole: (view) => (fightIn(view)?.fighters.length ?? 0) > FIGHTERS_OVER_STORY,
      Component: OrderOnPhone,
    },
  ],
  scene: [
    {
      id: "npc-turn",
      place: "move",
      when: gmHasTurn,
      Component: GmTurn,
    },
    {
      id: "order",
      central: true,
      when: inFight,
      Component: OrderPanel,
    },
  ],
  pinnedLine: [
    {
      id: "place",
      when: (view, { character }) => fighterIn(view, character.id) !== undefined,
      Component: PlaceInRound,
    },
  ],
  barEnd: [
    { id: "fight", Component: lazily(async () => (await import("./fight-button")).FightButton) },
  ],
  encounterKinds: [
    {
      kind: "fight",
      label: "rounds.fight",
      hint: "rounds.encounterHint",
      initial: () => ({ metres: 10, cover: "open", ambush: "none" }),
      Setup: lazily(async () => (await import("./fight-setup")).SavedSetup),
    },
  ],
});

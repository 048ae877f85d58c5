import { defineSlots, FIGHTERS_OVER_STORY, entryCard, lazily } from "@/client/kit/slots/slots";
import type { View } from "@/rules/core/view";
import type { FigureView } from "@/rules/zone/characters/sheet";
import type { Contests } from "@/rules/zone/fight/contest";
import { fighterIn, fightIn, gmTurnsIn } from "@/rules/zone/fight/lookup";
import type { FigureProps } from "../props";
import { ContestCard } from "./contest-card";
import { OwnTokens, Standing } from "./tokens";

const FightOrder = lazily(async () => (await import("./order")).FightOrder);
const OrderOnPhone = lazily(async () => (await import("./order")).OrderOnPhone);

const fighting = (view: View): boolean => fightIn(view) !== undefined;
const acting = (view: View, { character }: FigureProps): boolean =>
  fighterIn(view, character.id)?.acting === true;

export const fightSlots = defineSlots<FigureView>({
  entries: [entryCard<Contests>({ kind: "contest", Card: ContestCard })],
  movePrice: {
    when: (view) => fightIn(view) !== undefined,
    Component: lazily(async () => (await import("./move-price")).MovePrice),
  },
  isFighting: (view, characterId) => fighterIn(view, characterId) !== undefined,
  playsGmTurn: (view) => gmTurnsIn(view).length > 0,
  now: [
    {
      id: "turn",
      when: acting,
      leads: acting,
      Component: lazily(async () => (await import("./turn-screen")).TurnScreen),
    },
    {
      id: "order",
      when: (view) => fighting(view) && view.viewer.role !== "gm",
      whole: (view) => (fightIn(view)?.fighters.length ?? 0) > FIGHTERS_OVER_STORY,
      Component: OrderOnPhone,
    },
  ],
  scene: [
    {
      id: "gm-turn",
      place: "move",
      when: (view) => gmTurnsIn(view).length > 0,
      Component: lazily(async () => (await import("./gm-turn")).GmTurn),
    },
    { id: "fight", central: true, when: fighting, Component: FightOrder },
  ],
  pinnedLine: [{ id: "tokens", Component: OwnTokens }],
  cardLine: [{ id: "tokens", Component: OwnTokens }],
  cardStatus: [{ id: "standing", Component: Standing }],
  tools: [
    {
      id: "start-fight",
      place: "bar",
      label: "fight.start",
      wide: true,
      when: (view) => !fighting(view),
      Body: lazily(async () => (await import("./start-fight")).StartFight),
    },
    {
      id: "join-fight",
      place: "more",
      label: "fight.join",
      when: fighting,
      Body: lazily(async () => (await import("./join-fight")).JoinFight),
    },
  ],
  barEnd: [
    {
      id: "fight",
      when: fighting,
      Component: lazily(async () => (await import("./fight-buttons")).PassTurn),
    },
  ],
});

import { defineSlots, entryCard, lazily, promptScreen } from "@/client/kit/slots/slots";
import type { FigureView } from "@/rules/aquarius/characters/sheet";
import type { AnswerPrompt } from "@/rules/aquarius/chase/answer";
import type { ControlPrompt } from "@/rules/aquarius/chase/control";
import type { AlongsidePrompt } from "@/rules/aquarius/chase/gaps";
import { carOf, chaseIn, runningChase } from "@/rules/aquarius/vehicles/lane";
import type { LineUps } from "@/rules/aquarius/chase/line-up";
import type { ObstaclePrompt, StalematePrompt } from "@/rules/aquarius/chase/obstacle";
import { StandingPursuitField } from "./standing-pursuit";
import { gmDrives, mayDrive } from "./turn";

export const chaseSlots = defineSlots<FigureView>({
  entries: [
    entryCard<LineUps>({
      kind: "chase-start",
      group: "event",
      Card: lazily(async () => (await import("./line-up-card")).LineUpCard),
    }),
  ],
  prompts: [
    promptScreen<AnswerPrompt>({
      kind: "chase-answer",
      title: (_, { t }) => t("chase.awaited.answer"),
      Body: lazily(async () => (await import("./answer-screen")).AnswerScreen),
    }),
    promptScreen<ControlPrompt>({
      kind: "chase-control",
      title: (_, { t }) => t("chase.awaited.control"),
      Body: lazily(async () => (await import("./hazard-screens")).ControlScreen),
    }),
    promptScreen<ObstaclePrompt>({
      kind: "chase-obstacle",
      title: (_, { t }) => t("chase.awaited.obstacle"),
      Body: lazily(async () => (await import("./hazard-screens")).ObstacleScreen),
    }),
    promptScreen<AlongsidePrompt>({
      kind: "chase-alongside",
      title: (_, { t }) => t("chase.awaited.alongside"),
      Body: lazily(async () => (await import("./gm-prompts")).AlongsideScreen),
    }),
    promptScreen<StalematePrompt>({
      kind: "chase-stalemate",
      title: (_, { t }) => t("chase.awaited.stalemate"),
      Body: lazily(async () => (await import("./gm-prompts")).StalemateScreen),
    }),
  ],
  now: [
    {
      id: "chase-wheel",
      when: (view, { character }) => mayDrive(view, character.id),
      leads: () => true,
      Component: lazily(async () => (await import("./driver-turn")).DriverTurn),
    },
    {
      id: "chase-ride",
      whole: () => true,
      when: (view, { character }) =>
        view.viewer.role !== "gm" && chaseIn(view) !== undefined && !mayDrive(view, character.id),
      Component: lazily(async () => (await import("./ride")).Ride),
    },
  ],
  scene: [
    {
      id: "chase",
      place: "stage",
      when: (view) => chaseIn(view) !== undefined,
      Component: lazily(async () => (await import("./chase-panel")).ChasePanel),
    },
    {
      id: "chase-foe",
      place: "move",
      when: gmDrives,
      Component: lazily(async () => (await import("./driver-turn")).FoeAtWheel),
    },
  ],
  tools: [
    {
      id: "chase",
      label: "chase.title",
      place: "bar",
      wide: true,
      when: (view) => runningChase(view) === undefined,
      Body: lazily(async () => (await import("./set-up")).ChaseSetUp),
    },
  ],
  cardStatus: [
    {
      id: "chase",
      when: (view, { character }) => carOf(view, character.id) !== undefined,
      Component: lazily(async () => (await import("./seat-word")).SeatWord),
    },
  ],
  standingOrders: [
    {
      id: "pursuit",
      Component: StandingPursuitField,
    },
  ],
});

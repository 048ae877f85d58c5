import { rollTools } from "@/client/kit/rolls/roll-tools";
import { defineSlots, entryCard, lazily, promptScreen } from "@/client/kit/slots/slots";
import type { FigureView } from "@/rules/aquarius/characters/sheet";
import type { Cards } from "@/rules/aquarius/checks/card";
import type { LuckPrompt } from "@/rules/aquarius/checks/luck";
import type { RequestPrompt } from "@/rules/aquarius/checks/request";
import { fighterIn } from "@/rules/aquarius/rounds/order";
import { canAct } from "@/rules/aquarius/wounds/ability";
import { rollOn } from "@/rules/aquarius/checks/card-text";
import { LuckMarks } from "./luck-marks";
import { LuckScreen } from "./luck-screen";
import { QuickChecks } from "./quick-checks";
import { RequestScreen } from "./request-screen";
import { RollCard } from "./roll-card";
import { StandingLuckField } from "./standing-luck";

export const checksSlots = defineSlots<FigureView>({
  entries: [entryCard<Cards>({ kind: "card", Card: RollCard })],
  prompts: [
    promptScreen<RequestPrompt>({
      kind: "check",
      title: (shown, { t, localized }) =>
        shown ? t("checks.toRoll", { test: localized(shown.name) }) : t("checks.toRollSomething"),
      Body: RequestScreen,
    }),
    promptScreen<LuckPrompt>({
      kind: "luck",
      title: (_, { t }) => t("checks.toDecide"),
      Body: LuckScreen,
    }),
  ],
  now: [
    {
      id: "quick-checks",
      place: "roll",
      when: (view, { character }) =>
        canAct(character.outward) &&
        !fighterIn(view, character.id) &&
        !!character.sheet?.skills.length,
      Component: QuickChecks,
    },
  ],
  pinnedLine: [{ id: "luck", Component: LuckMarks }],
  cardLine: [{ id: "luck", when: (_, { character }) => !character.npc, Component: LuckMarks }],
  standingOrders: [{ id: "luck", Component: StandingLuckField }],
  tools: [
    ...rollTools(() => import("./ask-for-roll")),
    {
      id: "luck",
      place: "more",
      label: "checks.refresh",
      Body: lazily(async () => (await import("./rulings")).RefreshLuck),
    },
  ],
  pageRolls: () => import("./page-rolls"),
  entryTools: [
    {
      id: "overrule",
      label: "checks.overrule.title",
      when: ({ viewer }, { entry }) => viewer.role === "gm" && rollOn(entry) !== null,
      Body: lazily(async () => (await import("./rulings")).Overrule),
    },
  ],
});

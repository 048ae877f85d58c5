import { rollTools } from "@/client/kit/rolls/roll-tools";
import { defineSlots, entryCard, promptScreen } from "@/client/kit/slots/slots";
import { canAct } from "@/rules/zone/characters/severity";
import type { FigureView } from "@/rules/zone/characters/sheet";
import type { CheckCards } from "@/rules/zone/checks/card";
import { TEST_NAMES } from "@/rules/zone/characters/check-kinds";
import type { CheckPrompt } from "@/rules/zone/checks/request";
import type { Rulings } from "@/rules/zone/checks/ruling";
import { CheckCard } from "./check-card";
import { FreeCheck } from "./free-check";
import { RequestScreen } from "./request-screen";
import { RuleOnRoll } from "./rule-on-critical";
import { RulingCard } from "./ruling-card";

const ROLLS = ["check", "attack", "contest", "injury"];

export const checksSlots = defineSlots<FigureView>({
  entries: [
    entryCard<CheckCards>({ kind: "check", Card: CheckCard }),
    entryCard<Rulings>({
      kind: "ruling",
      Card: RulingCard,
      group: "event",
      bare: true,
    }),
  ],
  prompts: [
    promptScreen<CheckPrompt>({
      kind: "check",
      title: (shown, { t, localized }) =>
        shown
          ? t("checks.toRoll", { test: localized(TEST_NAMES[shown.test]) })
          : t("checks.toRollSomething"),
      Body: RequestScreen,
    }),
  ],
  now: [
    {
      id: "free-check",
      place: "roll",
      when: (_, { character }) => canAct(character.outward),
      Component: FreeCheck,
    },
  ],
  tools: rollTools(() => import("./ask-for-roll")),
  pageRolls: () => import("./page-rolls"),
  entryTools: [
    {
      id: "overrule",
      label: "checks.overrule.title",
      when: ({ viewer }, { entry }) =>
        viewer.role === "gm" && !entry.struck && ROLLS.includes(entry.kind),
      Body: RuleOnRoll,
    },
  ],
});

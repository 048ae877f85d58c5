import { defineSlots, entryCard, lazily, promptScreen } from "@/client/kit/slots/slots";
import { canAct } from "@/rules/zone/characters/severity";
import type { FigureView } from "@/rules/zone/characters/sheet";
import { fighterIn } from "@/rules/zone/fight/lookup";
import type { HealingPrompt } from "@/rules/zone/wounds/healing";
import type { InjuryCards } from "@/rules/zone/wounds/inflict";
import type { InjuryPrompt } from "@/rules/zone/wounds/injury";
import type { RepairPrompt } from "@/rules/zone/wounds/repair";
import { Fallen } from "./fallen";
import { InjuryCard } from "./injury-card";
import { Care, needsCare } from "./needs-care";
import { WoundMarks } from "./wound-marks";

export const woundsSlots = defineSlots<FigureView>({
  entries: [
    entryCard<InjuryCards>({
      kind: "injury",
      Card: InjuryCard,
    }),
  ],
  prompts: [
    promptScreen<InjuryPrompt>({
      kind: "injury",
      title: (_, { t }) => t("wounds.toRuleOnHits"),
      Body: lazily(async () => (await import("./gm-screens")).InjuryScreen),
    }),
    promptScreen<HealingPrompt>({
      kind: "healing",
      title: (_, { t }) => t("wounds.toConfirmHealing"),
      Body: lazily(async () => (await import("./gm-screens")).HealingScreen),
    }),
    promptScreen<RepairPrompt>({
      kind: "repair",
      title: (_, { t }) => t("wounds.toConfirmRepair"),
      Body: lazily(async () => (await import("./gm-screens")).RepairScreen),
    }),
  ],
  now: [
    {
      id: "fallen",
      when: (_, { character }) => !canAct(character.outward),
      Component: Fallen,
    },
    {
      id: "prone",
      when: (view, { character: { id, outward } }) =>
        canAct(outward) && outward.prone && !fighterIn(view, id),
      Component: lazily(async () => (await import("./prone")).Prone),
    },
    {
      id: "care",
      // In a fight it takes the action, so it is on the turn's own screen.
      when: (view, { character }) =>
        canAct(character.outward) && !fighterIn(view, character.id) && needsCare(view, character),
      Component: Care,
    },
  ],
  woundsOf: ({ outward }) => outward.wounds.length,
  isDown: ({ outward }) => !canAct(outward),
  isDead: ({ outward }) => outward.condition === "dead",
  pinnedFigure: [{ id: "wounds", Component: WoundMarks }],
  cardFigure: [{ id: "wounds", Component: WoundMarks }],
  tools: [
    {
      id: "harm",
      place: "bar",
      label: "wounds.harm",
      Body: lazily(async () => (await import("./harm")).Harm),
    },
  ],
  characterTools: [
    {
      id: "harm",
      label: "wounds.harm",
      Body: lazily(async () => (await import("./harm")).HarmOne),
    },
    {
      id: "condition",
      label: "wounds.state",
      Body: lazily(async () => (await import("./wound-editor")).ConditionRuling),
    },
  ],
});

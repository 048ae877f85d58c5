import { defineSlots, lazily, promptScreen } from "@/client/kit/slots/slots";
import type { DefencePrompt } from "@/rules/aquarius/attacks/exchange";
import type { FigureView } from "@/rules/aquarius/characters/sheet";
import { cardOn } from "@/rules/aquarius/checks/card-text";
import { WeaponLine } from "./weapon-line";
import { StandingDefenceFields } from "./standing-defence";

export const attacksSlots = defineSlots<FigureView>({
  prompts: [
    promptScreen<DefencePrompt>({
      kind: "defence",
      title: (_, { t }) => t("attacks.toDefend"),
      Body: lazily(async () => (await import("./defence-screen")).DefenceScreen),
    }),
  ],
  cardLine: [
    {
      id: "weapon",
      when: (_, { character }) => !!character.sheet?.weapons.length,
      Component: WeaponLine,
    },
  ],
  standingOrders: [
    {
      id: "defence",
      Component: StandingDefenceFields,
    },
  ],
  tools: [
    {
      id: "foes-defence",
      place: "more",
      label: "attacks.foesOrder.title",
      Body: lazily(async () => (await import("./foes-defence")).FoesDefenceForm),
    },
    {
      id: "ground",
      place: "more",
      label: "attacks.ground",
      Body: lazily(async () => (await import("./field-forms")).GroundForm),
    },
  ],
  entryTools: [
    {
      id: "cover",
      label: "attacks.coverRuling.title",
      when: (_, { entry }) => cardOn(entry)?.covers !== undefined,
      Body: lazily(async () => (await import("./cover-ruling")).CoverRuling),
    },
  ],
  characterTools: [
    {
      id: "spot",
      label: "attacks.spot",
      when: (_, { character }) => character.status === "active",
      Body: lazily(async () => (await import("./field-forms")).SpotForm),
    },
  ],
});

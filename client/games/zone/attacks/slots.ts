import { defineSlots, entryCard, lazily, promptScreen } from "@/client/kit/slots/slots";
import type { AttackCards } from "@/rules/zone/attacks/card";
import type { DefencePrompt } from "@/rules/zone/attacks/defence";
import type { BlastPrompt } from "@/rules/zone/attacks/grenade";
import type { FigureView } from "@/rules/zone/characters/sheet";
import { AttackCard } from "./attack-card";
import { DefenceScreen } from "./defence-screen";
import { InHand } from "./in-hand";

export const attacksSlots = defineSlots<FigureView>({
  entries: [entryCard<AttackCards>({ kind: "attack", Card: AttackCard })],
  prompts: [
    promptScreen<DefencePrompt>({
      kind: "defence",
      title: (_, { t }) => t("attacks.toDefend"),
      Body: DefenceScreen,
    }),
    promptScreen<BlastPrompt>({
      kind: "blast",
      title: (_, { t }) => t("attacks.toRuleOnBlast"),
      Body: lazily(async () => (await import("./blast-screen")).BlastScreen),
    }),
  ],
  pinnedLine: [{ id: "in-hand", Component: InHand }],
  cardLine: [{ id: "in-hand", Component: InHand }],
});

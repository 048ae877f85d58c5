import { defineSlots, lazily } from "@/client/kit/slots/slots";
import { USUAL_DISTANCE } from "@/rules/zone/prep/distance";

export const prepSlots = defineSlots({
  encounterKinds: [
    {
      kind: "fight",
      label: "prep.encounters.fight",
      hint: "prep.encounters.fightText",
      initial: () => ({ metres: USUAL_DISTANCE }),
      Setup: lazily(async () => (await import("./saved-fight")).SavedFight),
    },
  ],
});

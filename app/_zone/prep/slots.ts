import { defineSlots, lazily } from "@/app/_table/slots";

export const prepSlots = defineSlots({
  encounterKinds: [
    {
      kind: "fight",
      label: "prep.encounters.fight",
      hint: "prep.encounters.fightText",
      Setup: lazily(async () => (await import("./saved-fight")).SavedFight),
    },
  ],
});

import { useSlots } from "@/client/kit/hooks";
import type { EncounterKindScreen } from "@/client/kit/prep/encounter-kind";

export const ARRIVAL_SCREEN: EncounterKindScreen = {
  kind: "arrival",
  label: "prep.encounters.arrival",
  hint: "prep.encounters.arrivalText",
};

export function useEncounterKinds(): EncounterKindScreen[] {
  return [...useSlots().encounterKinds, ARRIVAL_SCREEN];
}

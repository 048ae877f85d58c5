import { defineSlots, lazily } from "@/client/kit/slots/slots";
import type { VehicleTable } from "@/rules/aquarius/vehicles/tables";
import { rowsOf } from "@/rules/core/rule-tables/lookup";

export const prepSlots = defineSlots({
  encounterKinds: [
    {
      kind: "chase",
      label: "savedChase.kind",
      hint: "savedChase.hint",
      initial(view) {
        const vehicle = rowsOf<VehicleTable>(view, "vehicles")[0]?.id ?? "";
        return { partyVehicle: vehicle, foeVehicle: vehicle };
      },
      Setup: lazily(async () => (await import("./saved-chase")).SavedChase),
    },
  ],
});

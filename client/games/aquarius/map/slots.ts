import { defineSlots, lazily } from "@/client/kit/slots/slots";
import type { Grenades } from "@/rules/aquarius/grenades/grenade";
import { fieldIn } from "@/rules/aquarius/positions/place";
import { fightIn } from "@/rules/aquarius/rounds/order";
import type { CoverTable } from "@/rules/aquarius/arms/target-tables";
import { rowsOf } from "@/rules/core/rule-tables/lookup";

export const onMapSlots = defineSlots({
  sidesApart: (view) => fightIn(view) && fieldIn(view).metres,
  movePrice: {
    when: (view) => fightIn(view) !== undefined,
    Component: lazily(async () => (await import("./move-price")).MovePrice),
  },
  materials: (view) => rowsOf<CoverTable>(view, "cover"),
  mapLayers: [
    { id: "allowance", Component: lazily(async () => (await import("./allowance")).Allowance) },
    {
      id: "blasts",
      inPicker: true,
      when: (view) => view.all<Grenades>("grenade").length > 0,
      Component: lazily(async () => (await import("./blasts")).Blasts),
    },
  ],
});

import { defineSlots, lazily } from "@/client/kit/slots/slots";
import type { Grenades } from "@/rules/aquarius/grenades/grenade";

export const onMapSlots = defineSlots({
  mapLayers: [
    { id: "allowance", Component: lazily(async () => (await import("./allowance")).Allowance) },
    {
      id: "blasts",
      when: (view) => view.all<Grenades>("grenade").length > 0,
      Component: lazily(async () => (await import("./blasts")).Blasts),
    },
  ],
});

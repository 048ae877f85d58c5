import { defineSlots, lazily } from "@/client/kit/slots/slots";
import { mapOnTable } from "@/rules/core/map/distance";

export const mapSlots = defineSlots({
  scene: [
    {
      id: "map",
      order: 20,
      place: "stage",
      when: (view) => mapOnTable(view) !== undefined,
      Component: lazily(async () => (await import("./map-panel")).MapPanel),
    },
  ],
  tools: [
    {
      id: "maps",
      label: "map.library.title",
      place: "more",
      order: 22,
      wide: true,
      Body: lazily(async () => (await import("./library")).MapLibrary),
    },
  ],
});

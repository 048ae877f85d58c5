import { defineSlots, lazily } from "@/client/kit/slots/slots";
import { mapOnTable } from "@/rules/core/map/distance";

export const mapSlots = defineSlots({
  scene: [
    {
      id: "map",
      place: "stage",
      label: "map.folded",
      when: (view) => mapOnTable(view) !== undefined,
      Component: lazily(async () => (await import("./map-panel")).MapPanel),
    },
  ],
  shelves: [
    {
      id: "maps",
      label: "prep.tabs.maps",
      Component: lazily(async () => (await import("./library")).MapLibrary),
    },
  ],
  tools: [
    {
      id: "maps",
      label: "map.library.title",
      place: "more",
      wide: true,
      Body: lazily(async () => (await import("./library")).MapLibrary),
    },
  ],
});

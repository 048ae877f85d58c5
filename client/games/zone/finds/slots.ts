import { defineSlots, entryCard, lazily } from "@/client/kit/slots/slots";
import type { View } from "@/rules/core/view";
import type { FigureView } from "@/rules/zone/characters/sheet";
import type { Discoveries, Finds } from "@/rules/zone/finds/find";
import { DiscoveryCard } from "./discovery-card";

const anyFinds = (view: View): boolean => view.all<Finds>("find").length > 0;

export const findsSlots = defineSlots<FigureView>({
  entries: [
    entryCard<Discoveries>({
      kind: "discovery",
      Card: DiscoveryCard,
      group: "event",
    }),
  ],
  now: [
    {
      id: "finds",
      when: anyFinds,
      Component: lazily(async () => (await import("./finds-nearby")).FindsNearby),
    },
  ],
  scene: [
    {
      id: "finds",
      when: anyFinds,
      Component: lazily(async () => (await import("./finds-scene")).FindsScene),
    },
  ],
  tools: [
    {
      id: "place-find",
      place: "bar",
      label: "finds.add",
      wide: true,
      Body: lazily(async () => (await import("./place-find")).PlaceFind),
    },
  ],
});

import { defineSlots, entryCard, lazily } from "@/client/kit/slots/slots";
import type { Recaps } from "@/rules/core/chronicle/evenings";
import { eveningUnderWay } from "./evening";

export const chronicleSlots = defineSlots({
  entries: [
    entryCard<Recaps>({
      kind: "recap",
      group: "event",
      Card: lazily(async () => (await import("./recap-card")).RecapCard),
    }),
  ],
  tools: [
    {
      id: "start-evening",
      place: "campaign",
      label: "chronicle.evening.start",
      when: (view) => !eveningUnderWay(view),
      Body: lazily(async () => (await import("./evening-tools")).StartEvening),
    },
    {
      id: "end-evening",
      place: "campaign",
      label: "chronicle.evening.end",
      when: (view) => eveningUnderWay(view) !== undefined,
      Body: lazily(async () => (await import("./evening-tools")).EndEvening),
    },
  ],
});

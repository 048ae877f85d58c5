import { defineSlots, entryCard, lazily } from "@/client/kit/slots/slots";
import type { Learnings } from "@/rules/core/knowledge/learning";
import type { View } from "@/rules/core/view";
import { occasionOfReturn } from "./returning";

const hasScenario = (view: View): boolean =>
  ["page", "clue"].some((kind) => view.all(kind).length > 0);

export const caseSlots = defineSlots({
  Case: lazily(async () => (await import("./case-file")).CaseFile),
  entries: [
    entryCard<Learnings>({
      kind: "learning",
      group: "event",
      Card: lazily(async () => (await import("./learning-card")).LearningCard),
    }),
  ],
  banners: [
    {
      id: "previously",
      when: (view) => occasionOfReturn(view) !== undefined,
      Component: lazily(async () => (await import("./previously")).PreviouslyBanner),
    },
  ],
  underCast: [
    {
      id: "leads",
      when: hasScenario,
      Component: lazily(async () => (await import("./gm/leads")).DeskLeads),
    },
  ],
  tools: [
    {
      id: "case",
      label: "case.gm.title",
      place: "more",
      wide: true,
      Body: lazily(async () => (await import("./gm/gm-case")).GmCase),
    },
  ],
});

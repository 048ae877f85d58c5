import { defineSlots, entryCard, lazily, promptScreen } from "@/client/kit/slots/slots";
import type { TrainingPrompt } from "@/rules/aquarius/development/advancement";
import type { Awards } from "@/rules/aquarius/development/award";
import type { SheetEdits } from "@/rules/aquarius/development/edit-entry";
import type { FigureView } from "@/rules/aquarius/characters/sheet";
import { AwardCard, EditCard } from "./entries";
import { Growth } from "./sheet/growth";
import { Kit } from "./sheet/kit";
import { Overview } from "./sheet/overview";
import { PrintSheet } from "./sheet/print-sheet";
import { SkillRolls } from "./sheet/skill-rolls";

export const charactersSlots = defineSlots<FigureView>({
  Builder: lazily(async () => (await import("./builder/builder")).Builder),
  sheet: [
    {
      id: "edit",
      when: ({ viewer }) => viewer.role === "gm",
      Component: lazily(async () => (await import("./editor/sheet-editor")).EditButton),
    },
    {
      id: "overview",
      Component: Overview,
    },
    {
      id: "skills",
      Component: SkillRolls,
    },
    { id: "kit", Component: Kit },
    {
      id: "growth",
      when: (_, { character }) => !character.npc && character.status === "active",
      Component: Growth,
    },
    {
      id: "print",
      Component: PrintSheet,
    },
  ],
  entries: [
    entryCard<Awards>({
      kind: "award",
      group: "event",
      Card: AwardCard,
    }),
    entryCard<SheetEdits>({ kind: "sheet-edit", group: "event", Card: EditCard }),
  ],
  prompts: [
    promptScreen<TrainingPrompt>({
      kind: "training",
      title: (_, { t }) => t("training.title"),
      Body: lazily(async () => (await import("./training-screen")).TrainingScreen),
    }),
  ],
  tools: [
    {
      id: "award",
      place: "bar",
      label: "award.title",
      Body: lazily(async () => (await import("./award-xp")).AwardXp),
    },
  ],
  characterTools: [
    {
      id: "edit",
      label: "editor.edit",
      Body: lazily(async () => (await import("./editor/sheet-editor")).SheetEditor),
    },
  ],
});

import { chatCard, noticeCard } from "@/client/features/log/talk-cards";
import { diceCard } from "@/client/features/log/dice-card";
import { defineSlots, lazily } from "@/client/kit/slots/slots";

export const tableSlots = defineSlots({
  entries: [chatCard, diceCard, noticeCard],
  tools: [
    {
      id: "add-foe",
      place: "bar",
      order: 40,
      label: "desk.addFoe.title",
      Body: lazily(async () => (await import("@/client/kit/characters/add-foe")).AddFoe),
    },
    {
      id: "add-character",
      place: "menu",
      label: "table.picker.another",
      when: ({ viewer }) => viewer.role === "player",
      wide: true,
      Body: lazily(async () => (await import("@/client/kit/characters/picker")).Picker),
    },
    {
      id: "new-character",
      place: "more",
      order: 10,
      label: "table.picker.another",
      wide: true,
      Body: lazily(async () => (await import("./desk/add-character")).AddCharacter),
    },
    {
      id: "alerts",
      place: "menu",
      label: "table.alerts.title",
      when: ({ viewer }) => viewer.role !== "spectator",
      Body: lazily(async () => (await import("./alert-settings")).AlertSettings),
    },
    {
      id: "table-view",
      place: "more",
      order: 80,
      label: "desk.view.title",
      Body: lazily(async () => (await import("./desk/table-view")).TableViewTool),
    },
    {
      id: "shortcuts",
      place: "more",
      order: 99,
      label: "desk.shortcuts.title",
      Body: lazily(async () => (await import("./desk/shortcut-help")).ShortcutHelp),
    },
  ],
  characterTools: [
    {
      id: "assign",
      order: 80,
      label: "desk.assign.title",
      Body: lazily(async () => (await import("./desk/assign")).Assign),
    },
  ],
});

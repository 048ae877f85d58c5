import { defineSlots, lazily } from "@/client/kit/slots/slots";
import { ownScenes } from "@/rules/core/scenes/lookup";

export const tableSlots = defineSlots({
  tools: [
    {
      id: "add-foe",
      place: "bar",
      label: "desk.addFoe.title",
      Body: lazily(async () => (await import("@/client/kit/characters/add-someone")).AddSomeone),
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
      id: "time-limit",
      place: "more",
      label: "waits.limit.title",
      Body: lazily(async () => (await import("./desk/time-limit")).TimeLimitTool),
    },
    {
      id: "table-view",
      place: "campaign",
      label: "desk.view.title",
      Body: lazily(async () => (await import("./desk/table-view")).TableViewTool),
    },
    {
      id: "shortcuts",
      place: "campaign",
      label: "desk.shortcuts.title",
      Body: lazily(async () => (await import("./desk/shortcut-help")).ShortcutHelp),
    },
  ],
  characterTools: [
    {
      id: "send-to-scene",
      label: "scenes.sendTo",
      when: (view) => ownScenes(view).length > 1,
      Body: lazily(async () => (await import("./desk/scenes/send-to-scene")).SendToScene),
    },
    {
      id: "assign",
      label: "desk.assign.title",
      Body: lazily(async () => (await import("./desk/assign")).Assign),
    },
  ],
});

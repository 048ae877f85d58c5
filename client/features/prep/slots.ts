import { defineSlots, entryCard, lazily } from "@/client/kit/slots/slots";
import type { Encounters } from "@/rules/core/prep/encounters";
import type { HandoutEntries, Handouts } from "@/rules/core/prep/handouts";
import type { View } from "@/rules/core/view";
import { controls } from "@/rules/core/viewer";
import { notesAbout, runningNotes } from "./notes/table-notes";

const isGm = (view: View): boolean => view.viewer.role === "gm";
const isShared = (view: View): boolean => view.viewer.seatId === null;
const hasHandouts = (view: View): boolean => view.all<Handouts>("handout").length > 0;

export const prepSlots = defineSlots({
  entries: [
    entryCard<HandoutEntries>({
      kind: "handout",
      group: "event",
      Card: lazily(async () => (await import("./handouts/shelf")).HandoutEntry),
    }),
  ],
  banners: [
    {
      id: "new-handout",
      when: (view) => view.all<Handouts>("handout").some(({ unread }) => unread),
      Component: lazily(async () => (await import("./handouts/banner")).NewHandout),
    },
  ],
  scene: [
    {
      id: "encounter-notes",
      place: "move",
      when: (view, _, standing) => isGm(view) && runningNotes(view, standing).length > 0,
      Component: lazily(async () => (await import("./notes/at-hand")).EncounterNotes),
    },
    {
      id: "handouts",
      when: (view) => view.viewer.role === "spectator" && !isShared(view) && hasHandouts(view),
      Component: lazily(async () => (await import("./handouts/shelf")).HandoutShelf),
    },
    {
      id: "open-handout",
      place: "exhibit",
      when: (view) => isShared(view) && hasHandouts(view),
      Component: lazily(async () => (await import("./handouts/exhibit")).HandoutExhibit),
    },
  ],
  tools: [
    {
      id: "encounters",
      label: "prep.encounters.saved",
      place: "more",
      when: (view) => view.all<Encounters>("encounter").length > 0,
      Body: lazily(async () => (await import("./encounters/encounter-list")).EncounterStarter),
    },
    {
      id: "handouts",
      label: "prep.tabs.handouts",
      place: "more",
      wide: true,
      Body: lazily(async () => (await import("./handouts/handout-list")).HandoutList),
    },
  ],
  shelves: [
    {
      id: "encounters",
      label: "prep.tabs.encounters",
      Component: lazily(async () => (await import("./encounters/encounter-list")).EncounterList),
    },
    {
      id: "npcs",
      label: "prep.tabs.npcs",
      Component: lazily(async () => (await import("./npcs/npc-library")).NpcLibrary),
    },
    {
      id: "handouts",
      label: "prep.tabs.handouts",
      Component: lazily(async () => (await import("./handouts/handout-list")).HandoutList),
    },
  ],
  sheet: [
    {
      id: "portrait",
      when: (view, { character }) => controls(view.viewer, character),
      Component: lazily(async () => (await import("./portrait")).Portrait),
    },
  ],
  cardLine: [
    {
      id: "note",
      when: (view, { character }) =>
        isGm(view) && character.npc && notesAbout(view, character).length > 0,
      Component: lazily(async () => (await import("./notes/at-hand")).CardNote),
    },
  ],
  characterTools: [
    {
      id: "numbers",
      label: "prep.npcs.numbers",
      when: (_, { character }) => character.npc,
      Body: lazily(async () => (await import("./npcs/take-numbers")).TakeNumbers),
    },
    {
      id: "keep",
      label: "prep.npcs.keep",
      when: (_, { character }) => character.npc && character.status === "active",
      Body: lazily(async () => (await import("./npcs/copy-form")).KeepCharacter),
    },
  ],
  entryTools: [
    {
      id: "note",
      label: "prep.notes.private",
      when: isGm,
      Body: lazily(async () => (await import("@/client/kit/prep/note-form")).EntryNote),
    },
  ],
});

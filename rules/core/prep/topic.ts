import { ownCharacter } from "../characters/access";
import { characters } from "../characters/character";
import { defineCommand } from "../command";
import { idSchema } from "../schemas";
import { defineTopic } from "../topic";
import { encounters, removeEncounter, saveEncounter, startEncounter } from "./encounters";
import {
  handoutEntries,
  type Handouts,
  handouts,
  hideHandout,
  readHandout,
  removeHandout,
  saveHandout,
  showHandout,
} from "./handouts";

const setPortrait = defineCommand({
  type: "portrait.set",
  who: "player",
  input: { characterId: idSchema, imageId: idSchema.nullable() },
  run(table, { characterId, imageId }) {
    table.put(characters, { ...ownCharacter(table, characters, characterId), portrait: imageId });
  },
});

export const prepTopic = defineTopic({
  commands: [
    saveHandout,
    showHandout,
    hideHandout,
    readHandout,
    removeHandout,
    saveEncounter,
    startEncounter,
    removeEncounter,
    setPortrait,
  ],
  records: [handouts, encounters],
  entries: [handoutEntries],
  images: (view) => view.all<Handouts>("handout").flatMap(({ imageId }) => imageId ?? []),
});

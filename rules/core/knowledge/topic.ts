import { defineTopic } from "../topic";
import { clues } from "./clue";
import { clueRolled, forget, giveClue } from "./giving";
import { knowledge } from "./knowledge";
import { learnings } from "./learning";
import { learnNewName } from "./meeting";
import { jottings, removeJotting, writeJotting } from "./notebook";
import { tellClue, tellThing } from "./telling";
import { removeClue, saveClue } from "./writing";

export const knowledgeTopic = defineTopic({
  commands: [
    saveClue,
    removeClue,
    giveClue,
    tellClue,
    tellThing,
    forget,
    writeJotting,
    removeJotting,
  ],
  records: [clues, knowledge, jottings],
  entries: [learnings],
  sequels: [clueRolled],
  listeners: [learnNewName],
});

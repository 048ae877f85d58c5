import { defineTopic } from "@/rules/core/topic";
import { raiseAttribute, raiseSkill, trainingPrompt } from "./advancement";
import { awards, awardXp } from "./award";
import { briefs } from "./briefs";
import { editSheet, setBelongings } from "./edit";
import { sheetEdits } from "./edit-entry";
import { submit } from "./submit";

/** Making a sheet, raising it with xp, and the GM's corrections. */
export const developmentTopic = defineTopic({
  commands: [submit, raiseSkill, raiseAttribute, awardXp, editSheet, setBelongings],
  entries: [awards, sheetEdits],
  prompts: [trainingPrompt],
  briefs,
});

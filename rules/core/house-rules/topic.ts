import { defineTopic } from "../topic";
import { editRows, resetRows } from "./rows";
import { editSettings, resetSettings } from "./settings";

export const houseRulesTopic = defineTopic({
  commands: [editRows, resetRows, editSettings, resetSettings],
});

import { defineCommand } from "../command";
import { refuse } from "../refusal";
import { idSchema } from "../schemas";
import { defineTopic } from "../topic";
import { actions, nameNextUndo, nextUndo, undoGroup } from "./history";
import { restore, setStruck } from "./restore";

const undo = defineCommand({
  type: "action.undo",
  who: "gm",
  input: { actionId: idSchema },
  run(table, { actionId }) {
    const group = undoGroup(table.all(actions));
    if (group.length === 0) refuse("nothing-to-undo");
    if (group[0]?.id !== actionId) refuse("undo-moved-on", {}, "conflict");

    setStruck(
      table,
      group.flatMap((action) => action.struckIds),
      false,
    );
    setStruck(
      table,
      group.flatMap((action) => action.entryIds),
      true,
    );
    restore(
      table,
      group.flatMap((action) => action.steps),
    );
    for (const action of group) table.remove(actions, action.id);
    nameNextUndo(table, table.all(actions));
  },
});

export const undoTopic = defineTopic({ commands: [undo], records: [actions, nextUndo] });

import { defineCommand } from "../command";
import { refuse } from "../refusal";
import { idSchema } from "../schemas";
import type { Table } from "../table";
import { defineTopic } from "../topic";
import { type Action, actions, nameNextUndo, nextUndo, undoGroup } from "./history";
import { restore, setStruck } from "./restore";
import { keepsRulesInUse } from "./rules-in-use";

function takeBack(table: Table, group: readonly Action[]): void {
  const struck = group.flatMap((action) => action.struckIds);
  const written = group.flatMap((action) => action.entryIds);
  const steps = group.flatMap((action) => action.steps);
  setStruck(table, struck, false);
  setStruck(table, written, true);
  restore(table, steps);
}

const undo = defineCommand({
  type: "action.undo",
  who: "gm",
  input: { actionId: idSchema },
  run(table, { actionId }) {
    const group = undoGroup(table.all(actions));
    if (group.length === 0) refuse("nothing-to-undo");
    if (group[0]?.id !== actionId) refuse("undo-moved-on", {}, "conflict");

    if (!keepsRulesInUse(table, group)) takeBack(table, group);
    for (const action of group) table.remove(actions, action.id);
    nameNextUndo(table, table.all(actions));
  },
});

export const undoTopic = defineTopic({ commands: [undo], records: [actions, nextUndo] });

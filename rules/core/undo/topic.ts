import { defineCommand } from "../command";
import { refuse } from "../refusal";
import { idSchema } from "../schemas";
import { defineTopic } from "../topic";
import { actions, nameNextUndo, nextUndo, undoGroup } from "./history";
import { restored } from "./steps";

const undo = defineCommand({
  type: "action.undo",
  who: "gm",
  input: { actionId: idSchema },
  run(table, { actionId }) {
    const group = undoGroup(table.all(actions));
    if (group.length === 0) refuse("nothing-to-undo");
    if (group[0]?.id !== actionId) refuse("undo-moved-on", {}, "conflict");

    for (const entry of table.journal.read(group.flatMap((action) => action.entryIds))) {
      table.journal.write({ ...entry, struck: true });
    }
    const latestFirst = group.flatMap((action) => action.steps).sort((a, b) => b.first - a.first);
    for (const step of latestFirst) {
      table.write(step, restored(table.records.find(step.kind, step.id)?.data, step));
    }
    for (const action of group) table.remove(actions, action.id);
    nameNextUndo(table, table.all(actions));
  },
});

export const undoTopic = defineTopic({ commands: [undo], records: [actions, nextUndo] });

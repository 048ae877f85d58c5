import { defineCommand } from "../command";
import { refuse } from "../refusal";
import { idSchema } from "../schemas";
import type { Transaction } from "../transaction";
import { defineTopic } from "../topic";
import { type Action, actions, nameNextUndo, nextUndo, undoGroup } from "./history";
import { restore, setStruck } from "./restore";
import { keepsRulesInUse } from "./rules-in-use";

function takeBack(tx: Transaction, group: readonly Action[]): void {
  const struck = group.flatMap((action) => action.struckIds);
  const written = group.flatMap((action) => action.entryIds);
  const steps = group.flatMap((action) => action.steps);
  setStruck(tx, struck, false);
  setStruck(tx, written, true);
  restore(tx, steps);
}

const undo = defineCommand({
  type: "action.undo",
  who: "gm",
  input: { actionId: idSchema },
  run(tx, { actionId }) {
    const group = undoGroup(tx.all(actions));
    if (group.length === 0) refuse("nothing-to-undo");
    if (group[0]?.id !== actionId) refuse("undo-moved-on", {}, "conflict");

    if (!keepsRulesInUse(tx, group)) takeBack(tx, group);
    for (const action of group) tx.remove(actions, action.id);
    nameNextUndo(tx, tx.all(actions));
  },
});

export const undoTopic = defineTopic({ commands: [undo], records: [actions, nextUndo] });

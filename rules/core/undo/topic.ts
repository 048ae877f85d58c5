import { defineCommand } from "../command";
import { refuse } from "../refusal";
import { isRunning } from "../scenes/scene";
import { idSchema } from "../schemas";
import type { Transaction } from "../transaction";
import { defineTopic } from "../topic";
import { type Action, actions, nextUndo, undoGroup } from "./history";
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
    const history = tx.all(actions);
    if (history.length === 0) refuse("nothing-to-undo");
    const group =
      [tx.sceneId, ...(tx.find(actions, actionId)?.sceneIds ?? [])]
        .filter((sceneId) => isRunning(tx, sceneId))
        .map((sceneId) => undoGroup(history, sceneId))
        .find(([latest]) => latest?.id === actionId) ?? refuse("undo-moved-on", {}, "conflict");
    for (const sceneId of group.flatMap(({ sceneIds }) => sceneIds)) tx.scenesEntered.add(sceneId);

    if (!keepsRulesInUse(tx, group)) takeBack(tx, group);
    for (const action of group) tx.remove(actions, action.id);
  },
});

export const undoTopic = defineTopic({ commands: [undo], records: [actions, nextUndo] });

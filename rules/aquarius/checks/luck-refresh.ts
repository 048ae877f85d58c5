import { defineAction } from "@/rules/core/command";
import { announce } from "@/rules/core/entries/notice";
import { phrase } from "@/rules/core/phrase";
import { runningScenes } from "@/rules/core/scenes/scene";
import type { Transaction } from "@/rules/core/transaction";
import { characters } from "../characters/sheet";

/** Returns the ids of the characters who had spent any. */
export function refreshLuck(tx: Transaction): string[] {
  const spent = tx.all(characters).filter(({ sheet }) => sheet.luck < sheet.attributes.luck);
  for (const { id } of spent) {
    tx.update(characters, id, ({ sheet }) => void (sheet.luck = sheet.attributes.luck));
  }
  return spent.map(({ id }) => id);
}

export const refreshLuckCommand = defineAction({
  type: "luck.refresh",
  who: "gm",
  input: {},
  run(tx) {
    for (const { id } of runningScenes(tx)) tx.inScene(id, () => refreshLuck(tx));
    announce(tx, phrase("luck-returned"), { tone: "good", audience: "table" });
    return phrase("luck-refreshed");
  },
});

import { defineAction } from "@/rules/core/command";
import { announce } from "@/rules/core/entries/notice";
import { phrase } from "@/rules/core/phrase";
import type { Table } from "@/rules/core/table";
import { characters } from "../characters/sheet";

/** Returns the ids of the characters who had spent any. */
export function refreshLuck(table: Table): string[] {
  const spent = table.all(characters).filter(({ sheet }) => sheet.luck < sheet.attributes.luck);
  for (const { id } of spent) {
    table.update(characters, id, ({ sheet }) => void (sheet.luck = sheet.attributes.luck));
  }
  return spent.map(({ id }) => id);
}

export const refreshLuckCommand = defineAction({
  type: "luck.refresh",
  who: "gm",
  input: {},
  run(table) {
    refreshLuck(table);
    announce(table, phrase("luck-returned"), { tone: "good" });
    return phrase("luck-refreshed");
  },
});

import { audienceFor, privateTo } from "@/rules/core/characters/actor";
import { announce } from "@/rules/core/entries/notice";
import type { Phrase } from "@/rules/core/phrase";
import type { Table } from "@/rules/core/table";
import type { Figure } from "./sheet";

/** Logs a change of what is inside a sheet, for those who may see it. A GM's is a ruling. */
export function noteOnSheet(table: Table, character: Figure, change: Phrase): Phrase {
  if (character.status === "active") {
    announce(table, change, {
      tone: table.byGm ? "ruling" : "plain",
      audience: privateTo(character),
    });
  }
  return change;
}

/** Logs a ruling that anyone who sees the character would notice. */
export function ruleOpenly(table: Table, character: Figure, ruling: Phrase): Phrase {
  if (character.status === "active") {
    announce(table, ruling, { tone: "ruling", audience: audienceFor(character) });
  }
  return ruling;
}

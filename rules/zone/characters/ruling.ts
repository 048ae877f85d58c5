import { audienceFor, privateTo } from "@/rules/core/characters/actor";
import { announce } from "@/rules/core/entries/notice";
import type { Phrase } from "@/rules/core/phrase";
import type { Transaction } from "@/rules/core/transaction";
import type { Figure } from "./sheet";

/** Logs a change of what is inside a sheet, for those who may see it. A GM's is a ruling. */
export function noteOnSheet(tx: Transaction, character: Figure, change: Phrase): Phrase {
  if (character.status === "active") {
    announce(tx, change, {
      tone: tx.byGm ? "ruling" : "plain",
      audience: privateTo(character),
    });
  }
  return change;
}

/** Logs a ruling that anyone who sees the character would notice. */
export function ruleOpenly(tx: Transaction, character: Figure, ruling: Phrase): Phrase {
  if (character.status === "active") {
    announce(tx, ruling, { tone: "ruling", audience: audienceFor(character) });
  }
  return ruling;
}

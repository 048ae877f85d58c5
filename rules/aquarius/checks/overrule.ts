import { z } from "zod";
import { defineAction } from "@/rules/core/command";
import { logRuling } from "@/rules/core/entries/ruling";
import { phrase } from "@/rules/core/phrase";
import { promptsOf } from "@/rules/core/prompts/ask";
import { prompts } from "@/rules/core/prompts/prompt";
import { refuse } from "@/rules/core/refusal";
import { idSchema } from "@/rules/core/schemas";
import type { Transaction } from "@/rules/core/transaction";
import { rewind } from "@/rules/core/undo/checkpoint";
import { setStruck } from "@/rules/core/undo/restore";
import { cards } from "./card";
import type { Card } from "./card-schema";
import { luckPrompt } from "./luck";
import { settle } from "./outcome";

/** Cards are not rewound, so it is too late once another roll of the action has weighed its luck. */
export function takeBack(tx: Transaction, mark: string): void {
  const open = new Set(promptsOf(tx, luckPrompt).map(({ id }) => id));
  rewind(tx, mark);
  const reopened = promptsOf(tx, luckPrompt).filter(({ id }) => !open.has(id));
  if (reopened.some(({ data }) => tx.entry(cards, data.cardId).data.roll?.outcome !== "none")) {
    refuse("too-late-to-rule", {}, "conflict");
  }
}

/** Drops a roll's open question of luck, or else takes back what followed from its outcome. */
export function reopenRoll(tx: Transaction, cardId: string): void {
  const offer = promptsOf(tx, luckPrompt).find(({ data }) => data.cardId === cardId);
  if (offer) tx.remove(prompts, offer.id);
  else if (tx.entry(cards, cardId).data.roll?.then) takeBack(tx, cardId);
}

/** Undo does not rewind a card, so a ruling strikes it out and logs a copy. Returns the copy's id. */
export function replaceCard(tx: Transaction, cardId: string, copy: Card): string {
  setStruck(tx, [cardId], true);
  return logRuling(tx, cardId, cards, copy);
}

/**
 * The GM's last word on a roll. The card is struck out, and a copy with the same faces takes the
 * ruled outcome; what had followed from the old one is taken back, and what follows is run anew.
 */
export const overrule = defineAction({
  type: "check.overrule",
  who: "gm",
  input: { entryId: idSchema, success: z.boolean() },
  run(tx, { entryId, success }) {
    const { data: card, struck } = tx.entry(cards, entryId);
    const { roll } = card;
    if (struck || !roll) refuse("nothing-to-overrule", {}, "conflict");
    if (roll.outcome === (success ? "success" : "failure")) refuse("already-so", {}, "conflict");

    reopenRoll(tx, entryId);
    const lines = card.lines.filter(({ consequence }) => !consequence);
    const unexploded = card.blast && { blast: undefined, covers: undefined };
    settle(tx, replaceCard(tx, entryId, { ...card, ...unexploded, damage: [], lines }), success);
    return phrase("check-overruled", { name: roll.hand.actor.name });
  },
});

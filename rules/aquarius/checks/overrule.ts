import { z } from "zod";
import { defineAction } from "@/rules/core/command";
import { phrase } from "@/rules/core/phrase";
import { promptsOf } from "@/rules/core/prompts/ask";
import { prompts } from "@/rules/core/prompts/prompt";
import { refuse } from "@/rules/core/refusal";
import { idSchema } from "@/rules/core/schemas";
import type { Transaction } from "@/rules/core/transaction";
import { rewind } from "@/rules/core/undo/checkpoint";
import { setStruck } from "@/rules/core/undo/restore";
import { cards } from "./card";
import { luckPrompt } from "./luck";
import { settle } from "./outcome";

/** Cards are not rewound, so it is too late once another roll of the action has weighed its luck. */
function takeBack(tx: Transaction, cardId: string): void {
  const open = new Set(promptsOf(tx, luckPrompt).map(({ id }) => id));
  rewind(tx, cardId);
  const reopened = promptsOf(tx, luckPrompt).filter(({ id }) => !open.has(id));
  if (reopened.some(({ data }) => tx.entry(cards, data.cardId).data.roll?.outcome !== "none")) {
    refuse("too-late-to-rule", {}, "conflict");
  }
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
    const { data: card, struck, audience } = tx.entry(cards, entryId);
    const { roll } = card;
    if (struck || !roll) refuse("nothing-to-overrule", {}, "conflict");
    if (roll.outcome === (success ? "success" : "failure")) refuse("already-so", {}, "conflict");

    const offer = promptsOf(tx, luckPrompt).find(({ data }) => data.cardId === entryId);
    if (offer) tx.remove(prompts, offer.id);
    else if (roll.then) takeBack(tx, entryId);

    setStruck(tx, [entryId], true);
    const lines = card.lines.filter(({ consequence }) => !consequence);
    settle(tx, tx.log(cards, { ...card, damage: [], lines }, audience), success);
    return phrase("check-overruled", { name: roll.hand.actor.name });
  },
});

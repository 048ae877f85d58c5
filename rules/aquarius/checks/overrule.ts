import { z } from "zod";
import { defineAction } from "@/rules/core/command";
import { phrase } from "@/rules/core/phrase";
import { promptsOf } from "@/rules/core/prompts/ask";
import { prompts } from "@/rules/core/prompts/prompt";
import { refuse } from "@/rules/core/refusal";
import { idSchema } from "@/rules/core/schemas";
import type { Table } from "@/rules/core/table";
import { rewind } from "@/rules/core/undo/checkpoint";
import { setStruck } from "@/rules/core/undo/restore";
import { cards } from "./card";
import { luckPrompt } from "./luck";
import { settle } from "./outcome";

/** Cards are not rewound, so it is too late once another roll of the action has weighed its luck. */
function takeBack(table: Table, cardId: string): void {
  const open = new Set(promptsOf(table, luckPrompt).map(({ id }) => id));
  rewind(table, cardId);
  const reopened = promptsOf(table, luckPrompt).filter(({ id }) => !open.has(id));
  if (reopened.some(({ data }) => table.entry(cards, data.cardId).data.roll?.outcome !== "none")) {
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
  run(table, { entryId, success }) {
    const { data: card, struck, audience } = table.entry(cards, entryId);
    const { roll } = card;
    if (struck || !roll) refuse("nothing-to-overrule", {}, "conflict");
    if (roll.outcome === (success ? "success" : "failure")) refuse("already-so", {}, "conflict");

    const offer = promptsOf(table, luckPrompt).find(({ data }) => data.cardId === entryId);
    if (offer) table.remove(prompts, offer.id);
    else if (roll.then) takeBack(table, entryId);

    setStruck(table, [entryId], true);
    const lines = card.lines.filter(({ consequence }) => !consequence);
    settle(table, table.log(cards, { ...card, damage: [], lines }, audience), success);
    return phrase("check-overruled", { name: roll.hand.actor.name });
  },
});

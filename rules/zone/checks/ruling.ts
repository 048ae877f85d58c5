import { z } from "zod";
import { defineAction } from "@/rules/core/command";
import { defineEntry } from "@/rules/core/entries/kind";
import { logRuling } from "@/rules/core/entries/ruling";
import { phrase } from "@/rules/core/phrase";
import { refuse } from "@/rules/core/refusal";
import { idSchema, lineSchema, nameSchema } from "@/rules/core/schemas";
import { rewind } from "@/rules/core/undo/checkpoint";
import { setStruck } from "@/rules/core/undo/restore";
import { checkCards } from "./card";
import { settle } from "./roll";

/** The GM's word on a roll, such as what a critical does. */
export const rulings = defineEntry({
  kind: "ruling",
  schema: z.object({ entryId: idSchema, about: z.string().nullable(), text: lineSchema }),
  view: ({ entryId, about, text }) => ({ entryId, about, text }),
});
export type Rulings = typeof rulings;

const openActorSchema = z.object({
  actor: z.object({ name: nameSchema, hidden: z.literal(false) }),
});

/** It goes to whoever saw the roll. */
export const makeRuling = defineAction({
  type: "ruling.add",
  who: "gm",
  input: { entryId: idSchema, text: lineSchema.trim().min(1) },
  run(tx, { entryId, text }) {
    const [entry] = tx.journal.read([entryId]);
    if (!entry || entry.struck) refuse("nothing-to-overrule", {}, "conflict");
    const about = openActorSchema.safeParse(entry.data).data?.actor.name ?? null;
    logRuling(tx, entryId, rulings, { entryId, about, text });
    return phrase("ruling-made");
  },
});

/** The card is struck out, with what followed from it, and a copy takes the ruled outcome. */
export const overruleCheck = defineAction({
  type: "check.overrule",
  who: "gm",
  input: { entryId: idSchema, success: z.boolean() },
  run(tx, { entryId, success }) {
    const { data: card, struck } = tx.entry(checkCards, entryId);
    const judged = card.outcome === "success" || card.outcome === "failure";
    if (struck || !judged) refuse("nothing-to-overrule", {}, "conflict");
    if (success === (card.outcome === "success")) refuse("already-so", {}, "conflict");
    if (card.then) rewind(tx, entryId);
    setStruck(tx, [entryId], true);
    settle(tx, logRuling(tx, entryId, checkCards, card), success);
    return phrase("overruled", { name: card.actor.name });
  },
});

import { type Actor, actorOf, audienceFor } from "@/rules/core/characters/actor";
import { type Audience, defineEntry } from "@/rules/core/entries/kind";
import type { Phrase } from "@/rules/core/phrase";
import type { Transaction } from "@/rules/core/transaction";
import { cardSchema, type Card } from "./card-schema";
import { cardView, thrownOn } from "./card-view";

/** One card in the log carries a whole deed: the roll, the luck, the damage and what came of it. */
export const cards = defineEntry({
  kind: "card",
  schema: cardSchema,
  view: cardView,
  thrown: thrownOn,
});
export type Cards = typeof cards;

export interface Opening extends Partial<Pick<Card, "question" | "verdict" | "veil">> {
  actor: Actor | null;
  target?: Actor | null;
  title: Phrase;
  /** By default everyone, unless the actor is hidden. Hidden characters show as "someone". */
  audience?: Audience;
}

export function openCard(tx: Transaction, opening: Opening): string {
  const { actor, target, title, question = "", verdict = "check", veil } = opening;
  const card = {
    actor: actor && actorOf(actor),
    target: target ? actorOf(target) : null,
    title,
    question,
    verdict,
    roll: null,
    damage: [],
    lines: [],
    ...(veil && { veil }),
  };
  return tx.log(cards, card, opening.audience ?? (actor ? audienceFor(actor) : "all"));
}

/** The checkpoint before the damage of a card's blast. */
export function blastMark(cardId: string): string {
  return `blast:${cardId}`;
}

export function addLine(
  tx: Transaction,
  cardId: string,
  phrase: Phrase,
  options: { private?: boolean; consequence?: true } = {},
): void {
  tx.revise(cards, cardId, ({ lines, roll }) => {
    const consequence = options.consequence ?? (roll !== null && roll.outcome !== "pending");
    lines.push({ phrase, private: options.private ?? false, consequence });
  });
}

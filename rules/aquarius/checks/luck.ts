import { z } from "zod";
import { phrase } from "@/rules/core/phrase";
import { ask } from "@/rules/core/prompts/ask";
import { definePrompt } from "@/rules/core/prompts/kind";
import { abandon } from "@/rules/core/prompts/sequel";
import { defineStandingOrder, standingOrderOf } from "@/rules/core/prompts/standing-orders";
import { refuse } from "@/rules/core/refusal";
import { phraseSchema } from "@/rules/core/schemas";
import type { Transaction } from "@/rules/core/transaction";
import { changeXp } from "../characters/ledger";
import { characters, type Figure } from "../characters/sheet";
import { cards } from "./card";
import { type Boost, boostSchema, type Hand, type Roll } from "./card-schema";
import { totalOf } from "./total";
import { settle, succeeds, toWin } from "./outcome";

/** "always" spends luck unasked, but never xp. NPCs are on "never" until the GM says otherwise. */
export const standingLuck = defineStandingOrder("luck", z.enum(["ask", "always", "never"]));
export type StandingLuck = z.infer<typeof standingLuck.schema>;

const offerSchema = z.object({
  cardId: z.string(),
  side: z.enum(["hand", "opponent"]),
  characterId: z.string(),
  title: phraseSchema,
  faces: z.array(z.number()),
  boosts: z.array(z.object({ source: boostSchema, face: z.number() })),
  /** The lowest total that turns the roll round. */
  needed: z.number(),
  /** The number that the total is shown against. */
  against: z.number(),
  secret: z.boolean(),
  /** The label of the second number, when only that was missed. */
  second: z.string().optional(),
  /** The second number, if it was missed; `alone` when it is all that this offer is for. */
  mishap: z.object({ needed: z.number(), alone: z.boolean() }).optional(),
  /** The kind of sequel that waits for the roll. */
  sequel: z.string().optional(),
});
type Offer = z.infer<typeof offerSchema>;

function boostsLeft({ sheet }: Figure, { boosts }: Pick<Hand, "boosts">): Boost[] {
  if (sheet.life === "dead") return [];
  const affordable = boostSchema.options.filter((source) => sheet[source] > 0);
  return affordable.filter((source) => !boosts.some((used) => used.source === source));
}

function standingLuckOf(tx: Transaction, { id, npc }: Figure): StandingLuck {
  return standingOrderOf(tx, standingLuck, id) ?? (npc ? "never" : "ask");
}

function boost(tx: Transaction, offer: Offer, source: Boost): void {
  const character = tx.get(characters, offer.characterId);
  if (!boostsLeft(character, offer).includes(source)) refuse("boost-spent", { source });
  if (source === "xp") changeXp(tx, character.id, -1, phrase("xp-for-die"));
  else tx.update(characters, character.id, ({ sheet }) => void sheet.luck--);
  const face = tx.dice.roll(6);
  tx.revise(
    cards,
    offer.cardId,
    ({ roll }) => void roll?.[offer.side]?.boosts.push({ source, face }),
  );
}

export const luckPrompt = definePrompt({
  kind: "luck",
  data: offerSchema,
  answer: z.enum(["luck", "xp", "accept"]),
  view({ side, title, faces, boosts, needed, against, secret, second, mishap }, { viewer }) {
    const target = secret && viewer.role !== "gm" ? null : { needed, against };
    const missed = mishap ?? (second ? { needed, alone: true } : null);
    const defending = side === "opponent";
    return { defending, title, faces, boosts, target, second, mishap: target && missed };
  },
  fallback: () => "accept" as const,
  evenIfUnable: true,
  standing(tx, offer) {
    const character = tx.get(characters, offer.characterId);
    const order = standingLuckOf(tx, character);
    if (order === "ask") return undefined;
    const couldHelp = offer.secret || totalOf(offer) + 6 >= offer.needed;
    const spends = order === "always" && couldHelp && boostsLeft(character, offer).includes("luck");
    return spends ? "luck" : "accept";
  },
  resolve(tx, offer, answer): void {
    if (answer === "accept") {
      settle(tx, offer.cardId);
      return;
    }
    boost(tx, offer, answer);
    offerLuck(tx, offer.cardId);
  },
  cancel(tx, { cardId }) {
    const { roll } = tx.revise(cards, cardId, (card) => {
      if (card.roll) card.roll.outcome = "none";
    });
    if (roll?.then) abandon(tx, roll.then);
  },
});
export type LuckPrompt = typeof luckPrompt;

type Chance = Pick<Offer, "side" | "needed" | "against" | "second" | "mishap">;

/** Who has lost something that more dice could win back, the roll itself before its second number. */
function chancesIn(roll: Roll): Chance[] {
  const total = totalOf(roll.hand);
  const { second, opponent } = roll;
  const chances: Chance[] = [];
  const missed = second && total < second.needed ? second : null;
  if (!succeeds(roll)) {
    const against = Math.max(roll.difficulty ?? 0, opponent ? totalOf(opponent) : 0);
    const mishap = missed ? { needed: missed.needed, alone: false } : undefined;
    chances.push({ side: "hand", needed: toWin(roll) ?? 0, against, mishap });
  } else if (opponent) {
    chances.push({ side: "opponent", needed: total + 1, against: total });
  }
  if (missed) {
    const { needed, difficulty: against, label } = missed;
    const only = succeeds(roll) ? label : undefined;
    chances.push({ side: "hand", needed, against, second: only, mishap: { needed, alone: true } });
  }
  return chances;
}

/** Asks the losing side about luck if that could matter, and otherwise settles the roll. */
export function offerLuck(tx: Transaction, cardId: string): void {
  const { data, audience } = tx.entry(cards, cardId);
  const { roll, title } = data;
  for (const chance of roll ? chancesIn(roll) : []) {
    const hand = roll?.[chance.side];
    const character = hand && tx.find(characters, hand.actor.id);
    if (!roll || !hand || !character || hand.luckless) continue;
    const left = boostsLeft(character, hand).length;
    const secret = roll.secretDifficulty && chance.side === "hand";
    if (left === 0 || (!secret && totalOf(hand) + 6 * left < chance.needed)) continue;
    const { faces, boosts } = hand;
    const sequel = roll.then?.kind;
    ask(tx, luckPrompt, {
      characterId: character.id,
      blocks: [roll.hand.actor.id, ...[roll.opponent ?? []].flat().map(({ actor }) => actor.id)],
      secret: audience !== "all" || roll.hand.actor.hidden,
      data: { cardId, characterId: character.id, title, faces, boosts, secret, sequel, ...chance },
    });
    return;
  }
  settle(tx, cardId);
}

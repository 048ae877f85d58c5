import { actingCharacter, targetCharacter } from "../characters/access";
import { canSee, characters, type Identity } from "../characters/character";
import { isAble } from "../characters/player";
import { defineAction } from "../command";
import { type Phrase, phrase } from "../phrase";
import type { Handouts } from "../prep/handouts";
import { refuse } from "../refusal";
import { idSchema } from "../schemas";
import type { Transaction } from "../transaction";
import { restsOn } from "../undo/checkpoint";
import { NOBODY } from "../viewer";
import { learnersSchema } from "./giving";
import { type Knowledge, knowledge, knowledgeOf } from "./knowledge";
import { learn, logLearning } from "./learning";
import { withWords } from "./lookup";

function inSight(people: Identity[]): { id: string; name: string }[] {
  return people.filter((each) => canSee(NOBODY, each)).map(({ id, name }) => ({ id, name }));
}

/**
 * Passes on what a teller knows. It falls with the teller's own knowledge, by undo or by a ruling.
 * Nothing shows the teller who knew already.
 */
export function passOn(
  tx: Transaction,
  known: Knowledge,
  teller: Identity,
  listeners: Identity[],
): void {
  restsOn(tx, { kind: knowledge.kind, id: known.id, path: ["thingId"] });
  const [by = null] = inSight([teller]);
  const seen = inSight(listeners);
  for (const { id } of listeners) {
    const heard = { by, with: seen.filter((other) => other.id !== id) };
    learn(tx, id, known, { heard, withheld: known.withheld });
  }
  tx.update(knowledge, known.id, ({ told }) => {
    for (const { id, name } of seen) told[id] = name;
  });
}

function listener(tx: Transaction, id: string): Identity {
  const away = !tx.find(characters, id) && tx.everywhere.find(characters, id);
  // Unnamed, as the teller may never have met them, or know what they are called now.
  if (away && !away.npc && canSee(tx.sender, away)) refuse("listener-gone", {}, "conflict");
  const character = targetCharacter(tx, characters, id);
  if (tx.ruleset.isDead?.(tx, id)) refuse("past-hearing", { name: character.name });
  return character;
}

/** What the teller does not know is refused exactly as what does not exist is. */
function tell(tx: Transaction, characterId: string, thingId: string, toIds: string[]): Phrase {
  const teller = actingCharacter(tx, characters, characterId);
  // It may have been shown to the seat before this character came.
  if (tx.seenBy({ role: "player", seatId: teller.seatId }).find<Handouts>("handout", thingId)) {
    if (!knowledgeOf(tx, characterId, thingId))
      learn(tx, characterId, { sort: "paper", thingId, about: null });
  }
  const known = knowledgeOf(tx, characterId, thingId);
  const words = known && !known.withheld && withWords(tx.view, known);
  if (!known || !words) refuse("not-known", {}, "missing");
  if (!tx.byGm && !isAble(tx, characterId)) refuse("past-telling", { name: teller.name });
  const others = [...new Set(toIds)].filter((id) => id !== characterId);
  if (others.length === 0) refuse("nobody-to-tell");
  const listeners = others
    .map((id) => listener(tx, id))
    .filter(({ id }) => !Object.hasOwn(known.told, id) || !knowledgeOf(tx, id, thingId));
  if (listeners.length > 0) {
    passOn(tx, known, teller, listeners);
    logLearning(
      tx,
      { sort: words.sort, thingId, title: words.title, text: words.text },
      listeners,
      teller,
    );
  }
  return phrase("thing-told", { name: teller.name });
}

const tellingShape = { characterId: idSchema, toIds: learnersSchema };

/** Anything in a character's case file, to those who are in their scene. */
export const tellThing = defineAction({
  type: "knowledge.tell",
  who: "player",
  input: { thingId: idSchema, ...tellingShape },
  run: (tx, { thingId, characterId, toIds }) => tell(tx, characterId, thingId, toIds),
});

export const tellClue = defineAction({
  type: "clue.tell",
  who: "player",
  input: { clueId: idSchema, ...tellingShape },
  run: (tx, { clueId, characterId, toIds }) => tell(tx, characterId, clueId, toIds),
});

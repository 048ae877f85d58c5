import { z } from "zod";
import { rollTyped } from "@/rules/dice/notation/roll";
import { ownCharacter } from "../characters/access";
import { type Actor, actorOf } from "../characters/actor";
import { characters } from "../characters/character";
import { addressOf } from "../chat/address";
import { diceEntries } from "../chat/topic";
import { defineCommand, runCommand } from "../command";
import { LIMITS } from "../limits";
import { refuse } from "../refusal";
import { idSchema, textSchema } from "../schemas";
import type { Transaction } from "../transaction";
import { awaitedInput, awaitPosts, posted } from "./awaited";
import { MOST_POST_ROLLS, postLength, type PostWords } from "./length";
import { posts } from "./post";

function requireFits(words: PostWords): void {
  const length = postLength(words);
  if (length > LIMITS.post) refuse("post-too-long", { length, max: LIMITS.post });
}

function isBlank(text: string): boolean {
  return text.trim() === "";
}

/** A GM may also speak as an NPC who is only in the library. */
function speakerOf(tx: Transaction, characterId: string): Actor {
  const character = ownCharacter(tx, characters, characterId);
  if (character.status !== "active" && character.status !== "library") {
    refuse("not-in-play", { name: character.name });
  }
  return actorOf(character);
}

function act(tx: Transaction, action: { type: string }): void {
  if (action.type !== "post.write") runCommand(tx, action);
  if (!tx.action) refuse("post-not-an-action");
}

/** The words, the rolls and the action are one commit: if any is refused, none happens. */
export const writePost = defineCommand({
  type: "post.write",
  who: "player",
  input: {
    characterId: idSchema.nullable().default(null),
    text: z.string().default(""),
    aside: z.string().default(""),
    note: z.string().default(""),
    rolls: z.array(textSchema).max(MOST_POST_ROLLS).default([]),
    /** Any game command, or the answer to a prompt. */
    action: z.looseObject({ type: z.string() }).optional(),
    /** For a GM: whose posts are awaited after this one. */
    awaits: awaitedInput.optional(),
  },
  run(tx, { characterId, text, aside, note, rolls, action, awaits }) {
    requireFits({ text, aside, note });
    if (awaits && !tx.byGm) refuse("gm-only", {}, "forbidden");
    const speaker = characterId === null ? null : speakerOf(tx, characterId);
    const { author } = addressOf(tx, "all");
    const moves = !isBlank(text) || rolls.length > 0 || action !== undefined;

    if (moves || !isBlank(aside)) {
      tx.log(posts, { author, speaker, text, aside, note, editedAt: null, noteEditedAt: null });
    } else if (isBlank(note)) {
      refuse("post-empty");
    } else {
      runCommand(tx, { type: "chat.say", text: note, audience: "gm" });
    }

    for (const roll of rolls.flatMap((expression) => rollTyped(expression, tx.dice))) {
      tx.log(diceEntries, { author, to: null, roll, ...(speaker && { speaker }) });
    }
    if (action) act(tx, action);
    if (moves && characterId !== null) posted(tx, characterId);
    if (moves && tx.byGm) posted(tx, null);
    if (awaits) awaitPosts(tx, awaits);
  },
});

export const editPost = defineCommand({
  type: "post.update",
  who: "player",
  input: {
    entryId: idSchema,
    text: z.string().optional(),
    aside: z.string().optional(),
    note: z.string().optional(),
  },
  run(tx, input) {
    tx.revise(posts, input.entryId, (post) => {
      if (post.author.seatId !== tx.sender.seatId) refuse("not-your-post", {}, "forbidden");
      const { text = post.text, aside = post.aside, note = post.note } = input;
      requireFits({ text, aside, note });
      if (isBlank(text + aside) && !isBlank(post.text + post.aside)) refuse("post-emptied");
      // Marked apart, so that changing the note leaves no trace for those who cannot read it.
      if (text !== post.text || aside !== post.aside) post.editedAt = tx.now;
      if (note !== post.note) post.noteEditedAt = tx.now;
      Object.assign(post, { text, aside, note });
    });
  },
});

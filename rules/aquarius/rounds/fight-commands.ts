import { z } from "zod";
import { knownCharacter, ownCharacter, targetCharacter } from "@/rules/core/characters/access";
import { audienceFor } from "@/rules/core/characters/actor";
import { defineAction } from "@/rules/core/command";
import { announce } from "@/rules/core/entries/notice";
import { phrase } from "@/rules/core/phrase";
import { requireUnblocked } from "@/rules/core/prompts/ask";
import { refuse } from "@/rules/core/refusal";
import { idSchema } from "@/rules/core/schemas";
import type { Transaction } from "@/rules/core/transaction";
import { groundShape, setGround } from "../positions/placing";
import { characters, type Figure } from "../characters/sheet";
import { requireAble } from "../wounds/ability";
import { hasActionsLeft } from "./action-plan";
import { changeFighter, fight, MOST_FIGHTERS } from "./fight";
import { endFight, joinFight, leaveFight, startFight } from "./muster";
import { fightIn } from "./order";
import { beginTurn, endTurn, freshTally } from "./turns";

const entrantsSchema = z
  .array(z.strictObject({ characterId: idSchema, ambush: z.boolean().default(false) }))
  .min(1)
  .max(MOST_FIGHTERS);

function requireFight(tx: Transaction): void {
  if (tx.one(fight).round === 0) refuse("no-fight", {}, "conflict");
}

function requireTurn(tx: Transaction, turnId: string): void {
  requireFight(tx);
  if (fightIn(tx.seenBy(tx.sender))?.turnId !== turnId) {
    refuse("turn-moved-on", {}, "conflict");
  }
}

function fighting(tx: Transaction, characterId: string): Figure {
  const character = knownCharacter(tx, characters, characterId);
  const { name } = character;
  if (!tx.one(fight).order.includes(characterId)) refuse("not-in-fight", { name }, "conflict");
  return character;
}

const start = defineAction({
  type: "fight.start",
  who: "gm",
  input: { fighters: entrantsSchema, ...groundShape },
  run(tx, { fighters, metres, cover }) {
    if (tx.one(fight).round > 0) refuse("fight-running", {}, "conflict");
    for (const { characterId } of fighters) targetCharacter(tx, characters, characterId);
    setGround(tx, { metres, cover });
    startFight(tx, fighters);
    return phrase("fight-started");
  },
});

const end = defineAction({
  type: "fight.end",
  who: "gm",
  input: {},
  run(tx) {
    requireFight(tx);
    endFight(tx);
    return phrase("fight-ended");
  },
});

function announceJoining(tx: Transaction, newcomers: readonly Figure[]): void {
  if (newcomers.length === 0) return;
  const names = newcomers.map(({ name }) => name).join(", ");
  const news = phrase("joins-fight", { names, count: newcomers.length });
  announce(tx, news, { audience: audienceFor(...newcomers) });
}

const add = defineAction({
  type: "fight.add",
  who: "gm",
  input: { fighters: entrantsSchema },
  run(tx, { fighters }) {
    requireFight(tx);
    const newcomers = fighters.map((entrant) => {
      const character = targetCharacter(tx, characters, entrant.characterId);
      const { id, name } = character;
      if (tx.one(fight).order.includes(id)) refuse("already-fighting", { name }, "conflict");
      joinFight(tx, [entrant]);
      return character;
    });
    announceJoining(
      tx,
      newcomers.filter(({ hidden }) => !hidden),
    );
    announceJoining(
      tx,
      newcomers.filter(({ hidden }) => hidden),
    );
    return phrase("fighters-added", { count: fighters.length });
  },
});

const remove = defineAction({
  type: "fight.remove",
  who: "gm",
  input: { characterId: idSchema },
  run(tx, { characterId }) {
    const character = fighting(tx, characterId);
    const { name } = character;
    announce(tx, phrase("leaves-fight", { name }), { audience: audienceFor(character) });
    leaveFight(tx, characterId);
    return phrase("fighter-removed", { name });
  },
});

/** Puts a fighter just before another, or last. Nobody gains or loses a turn by it. */
const reorder = defineAction({
  type: "fight.reorder",
  who: "gm",
  input: { characterId: idSchema, before: idSchema.nullable() },
  run(tx, { characterId, before }) {
    const { name } = fighting(tx, characterId);
    if (before !== null) fighting(tx, before);
    tx.change(fight, (state) => {
      const fighter = state.fighters[characterId];
      if (!fighter || before === characterId) return;
      const others = state.order.filter((id) => id !== characterId);
      const at = before === null ? others.length : others.indexOf(before);
      state.order = others.toSpliced(at, 0, characterId);
      fighter.early = before !== null && (state.fighters[before]?.early ?? false);
    });
    return phrase("fighter-moved", { name });
  },
});

/** It lasts until the round ends. */
const setAmbush = defineAction({
  type: "fight.ambush",
  who: "gm",
  input: { characterId: idSchema, ambush: z.boolean() },
  run(tx, { characterId, ambush }) {
    const { name } = fighting(tx, characterId);
    changeFighter(tx, characterId, (fighter) => void (fighter.ambush = ambush));
    return phrase("ambush-set", { name });
  },
});

const finishTurn = defineAction({
  type: "turn.end",
  who: "player",
  input: { turnId: idSchema },
  run(tx, { turnId }) {
    requireTurn(tx, turnId);
    const { acting, round } = tx.one(fight);
    const character = acting === null ? null : ownCharacter(tx, characters, acting);
    if (character && !tx.byGm) requireUnblocked(tx, character);
    endTurn(tx);
    if (!character) return phrase("round-ended", { round });
    return phrase("turn-ended", { name: character.name });
  },
});

/** Lets a fighter act now, afresh if they were spent. Whoever was acting goes on afterwards. */
const giveTurn = defineAction({
  type: "turn.give",
  who: "gm",
  input: { turnId: idSchema, characterId: idSchema },
  run(tx, { turnId, characterId }) {
    requireTurn(tx, turnId);
    const character = fighting(tx, characterId);
    requireAble(character);
    changeFighter(tx, characterId, (fighter) => {
      fighter.done = false;
      if (!hasActionsLeft(fighter.tally)) fighter.tally = freshTally();
    });
    beginTurn(tx, characterId);
    return phrase("turn-given", { name: character.name });
  },
});

export const FIGHT_COMMANDS = [start, end, add, remove, reorder, setAmbush, finishTurn, giveTurn];

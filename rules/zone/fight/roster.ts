import { knownCharacter } from "@/rules/core/characters/access";
import { audienceFor } from "@/rules/core/characters/actor";
import { defineAction } from "@/rules/core/command";
import { announce } from "@/rules/core/entries/notice";
import { phrase } from "@/rules/core/phrase";
import { cancelPrompts } from "@/rules/core/prompts/ask";
import { refuse } from "@/rules/core/refusal";
import { idSchema } from "@/rules/core/schemas";
import { rememberFight } from "@/rules/core/story/fights";
import type { Transaction } from "@/rules/core/transaction";
import { characters, type Figure } from "../characters/sheet";
import { contests, rowFor } from "./contest";
import { type Fight, currentFight, fights, runningFight, sideSchema } from "./fight";
import { rollPrey } from "./prey";
import { freshFighter, moveOn } from "./rounds";
import type { Side } from "./sides";
import { fighterIdsSchema, MOST_FIGHTERS, recruit } from "./start";

/** The side's own group, or a new one placed after everyone who rolled as high. */
function groupFor(tx: Transaction, character: Figure, side: Side): string {
  const fight = runningFight(tx);
  const shared = fight.bySide && fight.order.find((group) => group.side === side);
  if (shared) return shared.id;
  const row = rowFor(tx, character, "initiative");
  tx.log(contests, { test: "initiative", rows: [row] }, audienceFor(character));
  const group = { id: tx.newId(), side, initiative: row.roll.total };
  tx.update(fights, fight.id, ({ order }) => {
    const place = order.findLastIndex(
      ({ initiative }) => (initiative ?? -Infinity) >= group.initiative,
    );
    order.splice(place + 1, 0, group);
  });
  return group.id;
}

function enlist(tx: Transaction, characterIds: string[], side: Side): void {
  for (const character of recruit(tx, characterIds)) {
    const { id, fighters } = runningFight(tx);
    if (fighters[character.id]) refuse("already-fighting", { name: character.name }, "conflict");
    if (Object.keys(fighters).length >= MOST_FIGHTERS)
      refuse("fighter-limit", { max: MOST_FIGHTERS });
    announce(tx, phrase("fighter-joins", { name: character.name }), {
      audience: audienceFor(character),
    });
    const fighter = freshFighter(tx, groupFor(tx, character, side));
    tx.update(fights, id, (fight) => {
      fight.fighters[character.id] = fighter;
    });
  }
  rollPrey(tx);
  moveOn(tx);
}

export function withdraw(tx: Transaction, characterId: string): void {
  const fight = currentFight(tx);
  if (!fight?.fighters[characterId]) return;
  tx.update(fights, fight.id, ({ fighters }) => {
    delete fighters[characterId];
  });
  cancelPrompts(tx, (prompt) => prompt.kind === "defence" && prompt.characterId === characterId);
  moveOn(tx);
}

export const join = defineAction({
  type: "fight.add",
  who: "gm",
  input: { characterIds: fighterIdsSchema, side: sideSchema },
  run(tx, { characterIds, side }) {
    enlist(tx, characterIds, side);
    return phrase("fighters-joined");
  },
});

export const leave = defineAction({
  type: "fight.remove",
  who: "gm",
  input: { characterId: idSchema },
  run(tx, { characterId }) {
    const character = knownCharacter(tx, characters, characterId);
    const { name } = character;
    if (!runningFight(tx).fighters[characterId]) refuse("not-fighting", { name }, "conflict");
    const line = phrase("fighter-leaves", { name });
    announce(tx, line, { audience: audienceFor(character) });
    withdraw(tx, characterId);
    return line;
  },
});

export function closeFight(tx: Transaction, { id, fighters }: Fight): void {
  rememberFight(tx, Object.keys(fighters));
  tx.remove(fights, id);
}

export const end = defineAction({
  type: "fight.end",
  who: "gm",
  input: { fightId: idSchema },
  run(tx, { fightId }) {
    if (runningFight(tx).id !== fightId) refuse("no-fight", {}, "conflict");
    closeFight(tx, runningFight(tx));
    cancelPrompts(tx, ({ kind }) => kind === "defence");
    announce(tx, phrase("fight-ends"), { tone: "divider" });
    return phrase("fight-ended");
  },
});

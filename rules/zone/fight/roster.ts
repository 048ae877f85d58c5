import { knownCharacter } from "@/rules/core/characters/access";
import { audienceFor } from "@/rules/core/characters/actor";
import { defineAction } from "@/rules/core/command";
import { announce } from "@/rules/core/entries/notice";
import { phrase } from "@/rules/core/phrase";
import { cancelPrompts } from "@/rules/core/prompts/ask";
import { refuse } from "@/rules/core/refusal";
import { idSchema } from "@/rules/core/schemas";
import type { Table } from "@/rules/core/table";
import { characters, type Figure } from "../characters/sheet";
import { contests, rowFor } from "./contest";
import { currentFight, fights, runningFight, sideSchema } from "./fight";
import type { Side } from "./lookup";
import { rollPrey } from "./prey";
import { freshFighter, moveOn } from "./rounds";
import { fighterIdsSchema, MOST_FIGHTERS, recruit } from "./start";

/** The side's own group, or a new one placed after everyone who rolled as high. */
function groupFor(table: Table, character: Figure, side: Side): string {
  const fight = runningFight(table);
  const shared = fight.bySide && fight.order.find((group) => group.side === side);
  if (shared) return shared.id;
  const row = rowFor(table, character, "initiative");
  table.log(contests, { test: "initiative", rows: [row] }, audienceFor(character));
  const group = { id: table.newId(), side, initiative: row.roll.total };
  table.update(fights, fight.id, ({ order }) => {
    const place = order.findLastIndex(
      ({ initiative }) => (initiative ?? -Infinity) >= group.initiative,
    );
    order.splice(place + 1, 0, group);
  });
  return group.id;
}

function enlist(table: Table, characterIds: string[], side: Side): void {
  for (const character of recruit(table, characterIds)) {
    const { id, fighters } = runningFight(table);
    if (fighters[character.id]) refuse("already-fighting", { name: character.name }, "conflict");
    if (Object.keys(fighters).length >= MOST_FIGHTERS)
      refuse("fighter-limit", { max: MOST_FIGHTERS });
    announce(table, phrase("fighter-joins", { name: character.name }), {
      audience: audienceFor(character),
    });
    const fighter = freshFighter(table, groupFor(table, character, side));
    table.update(fights, id, (fight) => {
      fight.fighters[character.id] = fighter;
    });
  }
  rollPrey(table);
  moveOn(table);
}

export function withdraw(table: Table, characterId: string): void {
  const fight = currentFight(table);
  if (!fight?.fighters[characterId]) return;
  table.update(fights, fight.id, ({ fighters }) => {
    delete fighters[characterId];
  });
  cancelPrompts(table, (prompt) => prompt.kind === "defence" && prompt.characterId === characterId);
  moveOn(table);
}

export const join = defineAction({
  type: "fight.add",
  who: "gm",
  input: { characterIds: fighterIdsSchema, side: sideSchema },
  run(table, { characterIds, side }) {
    enlist(table, characterIds, side);
    return phrase("fighters-joined");
  },
});

export const leave = defineAction({
  type: "fight.remove",
  who: "gm",
  input: { characterId: idSchema },
  run(table, { characterId }) {
    const character = knownCharacter(table, characters, characterId);
    const { name } = character;
    if (!runningFight(table).fighters[characterId]) refuse("not-fighting", { name }, "conflict");
    const line = phrase("fighter-leaves", { name });
    announce(table, line, { audience: audienceFor(character) });
    withdraw(table, characterId);
    return line;
  },
});

export const end = defineAction({
  type: "fight.end",
  who: "gm",
  input: { fightId: idSchema },
  run(table, { fightId }) {
    if (runningFight(table).id !== fightId) refuse("no-fight", {}, "conflict");
    table.remove(fights, fightId);
    cancelPrompts(table, ({ kind }) => kind === "defence");
    announce(table, phrase("fight-ends"), { tone: "divider" });
    return phrase("fight-ended");
  },
});

import { defineCommand } from "../command";
import { refuse } from "../refusal";
import { idSchema, lineSchema, localeSchema, nameSchema } from "../schemas";
import { seats } from "../seats/seat";
import type { Table } from "../table";
import { knownCharacter, targetCharacter } from "./access";
import { type Character, characters } from "./character";
import { createCharacter, numberedNames } from "./create";

/** Who plays whom is membership, so none of these is an action that undo could take back. */

export const takeCharacter = defineCommand({
  type: "character.take",
  who: "player",
  input: { templateId: idSchema, locale: localeSchema.default("en"), name: nameSchema.optional() },
  run(table, { templateId, locale, name }) {
    const template = table.ruleset
      .templates(table)
      .find(({ id, npc }) => id === templateId && !npc);
    if (!template) refuse("no-such-template", {}, "missing");
    for (const free of numberedNames(table, name ?? template.name[locale], 1)) {
      const sheet = template.sheet(table, locale);
      createCharacter(table, {
        name: free,
        seatId: table.sender.seatId,
        template: templateId,
        sheet,
      });
    }
  },
});

/** Takes a player character that nobody plays. */
export const claimCharacter = defineCommand({
  type: "character.claim",
  who: "player",
  input: { characterId: idSchema },
  run(table, { characterId }) {
    const character = targetCharacter(table, characters, characterId);
    if (character.seatId === table.sender.seatId) return;
    const played = character.seatId && table.find(seats, character.seatId)?.status === "active";
    if (character.npc || played) refuse("character-taken", { name: character.name }, "conflict");
    table.put(characters, { ...character, seatId: table.sender.seatId });
  },
});

export const assignCharacter = defineCommand({
  type: "character.assign",
  who: "gm",
  input: { characterId: idSchema, seatId: idSchema.nullable() },
  run(table, { characterId, seatId }) {
    const character = targetCharacter(table, characters, characterId);
    if (seatId && table.find(seats, seatId)?.status !== "active") {
      refuse("no-such-seat", {}, "missing");
    }
    table.put(characters, { ...character, seatId });
  },
});

function submitted(table: Table, characterId: string): Character {
  const character = knownCharacter(table, characters, characterId);
  if (character.status !== "submitted")
    refuse("not-submitted", { name: character.name }, "conflict");
  return character;
}

export const approveCharacter = defineCommand({
  type: "character.approve",
  who: "gm",
  input: { characterId: idSchema },
  run(table, { characterId }) {
    table.put(characters, { ...submitted(table, characterId), status: "active", remark: "" });
  },
});

export const returnCharacter = defineCommand({
  type: "character.return",
  who: "gm",
  input: { characterId: idSchema, remark: lineSchema.default("") },
  run(table, { characterId, remark }) {
    table.put(characters, { ...submitted(table, characterId), status: "returned", remark });
  },
});

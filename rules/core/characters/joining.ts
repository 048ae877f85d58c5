import { defineCommand } from "../command";
import { refuse } from "../refusal";
import { idSchema, lineSchema, localeSchema, nameSchema } from "../schemas";
import { seats } from "../seats/seat";
import type { Transaction } from "../transaction";
import { knownCharacter, targetCharacter } from "./access";
import { type Character, characters } from "./character";
import { createCharacter, numberedNames } from "./create";

/** Who plays whom is membership, so none of these is an action that undo could take back. */

export const takeCharacter = defineCommand({
  type: "character.take",
  who: "player",
  input: { templateId: idSchema, locale: localeSchema.default("en"), name: nameSchema.optional() },
  run(tx, { templateId, locale, name }) {
    const template = tx.ruleset.templates(tx).find(({ id, npc }) => id === templateId && !npc);
    if (!template) refuse("no-such-template", {}, "missing");
    for (const free of numberedNames(tx, name ?? template.name[locale], 1)) {
      const sheet = template.sheet(tx, locale);
      createCharacter(tx, {
        name: free,
        seatId: tx.sender.seatId,
        template: templateId,
        sheet,
      });
    }
  },
});

/** Takes a player character that belongs to no seat. A removed seat's is the GM's to give. */
export const claimCharacter = defineCommand({
  type: "character.claim",
  who: "player",
  input: { characterId: idSchema },
  run(tx, { characterId }) {
    const character = targetCharacter(tx, characters, characterId);
    if (character.seatId === tx.sender.seatId) return;
    if (character.npc || character.seatId !== null)
      refuse("character-taken", { name: character.name }, "conflict");
    tx.put(characters, { ...character, seatId: tx.sender.seatId });
  },
});

export const assignCharacter = defineCommand({
  type: "character.assign",
  who: "gm",
  input: { characterId: idSchema, seatId: idSchema.nullable() },
  run(tx, { characterId, seatId }) {
    const character = targetCharacter(tx, characters, characterId);
    if (seatId && tx.find(seats, seatId)?.status !== "active") {
      refuse("no-such-seat", {}, "missing");
    }
    tx.put(characters, { ...character, seatId });
  },
});

function submitted(tx: Transaction, characterId: string): Character {
  const character = knownCharacter(tx, characters, characterId);
  if (character.status !== "submitted")
    refuse("not-submitted", { name: character.name }, "conflict");
  return character;
}

export const approveCharacter = defineCommand({
  type: "character.approve",
  who: "gm",
  input: { characterId: idSchema },
  run(tx, { characterId }) {
    tx.put(characters, { ...submitted(tx, characterId), status: "active", remark: "" });
  },
});

export const returnCharacter = defineCommand({
  type: "character.return",
  who: "gm",
  input: { characterId: idSchema, remark: lineSchema.default("") },
  run(tx, { characterId, remark }) {
    tx.put(characters, { ...submitted(tx, characterId), status: "returned", remark });
  },
});

import { z } from "zod";
import { defineAction } from "../command";
import { phrase } from "../phrase";
import { releasePrompts } from "../prompts/ask";
import { refuse } from "../refusal";
import { idSchema, nameSchema } from "../schemas";
import { defineTopic } from "../topic";
import { ownCharacter } from "./access";
import { addCharacter } from "./add";
import { characters, type Characters, stanceSchema } from "./character";
import { characterLeaving, characterRenamed, stanceChanging } from "./create";
import {
  approveCharacter,
  assignCharacter,
  claimCharacter,
  returnCharacter,
  takeCharacter,
} from "./joining";
import { takeNumbers } from "./numbers";

const update = defineAction({
  type: "character.update",
  who: "player",
  input: {
    characterId: idSchema,
    name: nameSchema.optional(),
    hidden: z.boolean().optional(),
    stance: stanceSchema.optional(),
  },
  run(tx, { characterId, name, hidden, stance }) {
    const character = ownCharacter(tx, characters, characterId);
    if ((hidden ?? stance) !== undefined && !tx.byGm) refuse("gm-only", {}, "forbidden");
    if (stance && !character.npc) refuse("not-an-npc", { name: character.name });
    if (stance && stance !== character.stance) tx.emit(stanceChanging, { characterId });
    // The GM's word takes over from the fog's.
    const overruled = hidden !== undefined && character.sighting === "unseen";
    tx.put(characters, {
      ...character,
      ...(overruled && { sighting: hidden ? undefined : "seen" }),
      name: name ?? character.name,
      hidden: hidden ?? character.hidden,
      stance: stance ?? character.stance,
    });
    if (name !== undefined)
      tx.emit(characterRenamed, { characterId, from: character.name, to: name });
    const params = { name: character.name };
    if (stance) return phrase("stance-changed", { ...params, stance });
    if (hidden === undefined) return phrase("character-renamed", params);
    return hidden ? phrase("character-hidden", params) : phrase("character-revealed", params);
  },
});

/** A player may withdraw a sheet that is not yet approved. */
const remove = defineAction({
  type: "character.remove",
  who: "player",
  input: { characterId: idSchema },
  run(tx, { characterId }) {
    const { name, status } = ownCharacter(tx, characters, characterId);
    if (status === "active" && !tx.byGm) refuse("gm-only", {}, "forbidden");
    releasePrompts(tx, characterId);
    tx.emit(characterLeaving, { characterId });
    // Their leaving may have ended a round, and so raised something new.
    releasePrompts(tx, characterId);
    tx.remove(characters, characterId);
    return phrase("character-removed", { name });
  },
});

export const charactersTopic = defineTopic({
  commands: [
    takeCharacter,
    claimCharacter,
    assignCharacter,
    approveCharacter,
    returnCharacter,
    addCharacter,
    takeNumbers,
    update,
    remove,
  ],
  images: (view) => view.all<Characters>("character").flatMap(({ portrait }) => portrait ?? []),
});

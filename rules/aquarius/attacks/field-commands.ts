import { targetCharacter } from "@/rules/core/characters/access";
import { audienceFor, privateTo } from "@/rules/core/characters/actor";
import { defineAction } from "@/rules/core/command";
import { announce } from "@/rules/core/entries/notice";
import { phrase } from "@/rules/core/phrase";
import { idSchema } from "@/rules/core/schemas";
import { characters } from "../characters/sheet";
import { coverRow } from "../positions/bearing";
import { spotSchema } from "../positions/layout";
import { fieldIn, spotOf } from "../positions/place";
import { groundShape, setGround, setSpot } from "../positions/placing";

export const setScene = defineAction({
  type: "field.update",
  who: "gm",
  input: groundShape,
  run(tx, ground) {
    setGround(tx, ground);
    const { metres, cover } = fieldIn(tx.view);
    announce(tx, phrase("ground-set", { metres, cover: coverRow(tx.view, cover).name }));
    return phrase("ground-changed");
  },
});

export const placeFighter = defineAction({
  type: "field.place",
  who: "gm",
  input: { characterId: idSchema, spot: spotSchema.partial().strict() },
  run(tx, { characterId, spot }) {
    const character = targetCharacter(tx, characters, characterId);
    const { name } = character;
    const before = spotOf(tx.view, characterId);
    setSpot(tx, characterId, spot);
    const { modifier } = spotOf(tx.view, characterId);
    if (modifier !== before.modifier) {
      const audience = character.npc ? privateTo(character) : audienceFor(character);
      announce(tx, phrase("modifier-ruled", { name, modifier }), { tone: "ruling", audience });
    }
    return phrase("fighter-placed", { name });
  },
});

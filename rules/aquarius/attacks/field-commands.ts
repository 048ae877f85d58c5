import { targetCharacter } from "@/rules/core/characters/access";
import { audienceFor, privateTo } from "@/rules/core/characters/actor";
import { defineAction } from "@/rules/core/command";
import { announce } from "@/rules/core/entries/notice";
import { phrase } from "@/rules/core/phrase";
import { idSchema } from "@/rules/core/schemas";
import { characters } from "../characters/sheet";
import { coverRow, spotOf } from "./bearing";
import { field, groundShape, setGround, setSpot, spotSchema } from "./field";

export const setScene = defineAction({
  type: "field.update",
  who: "gm",
  input: groundShape,
  run(table, ground) {
    setGround(table, ground);
    const { metres, cover } = table.one(field);
    announce(table, phrase("ground-set", { metres, cover: coverRow(table.view, cover).name }));
    return phrase("ground-changed");
  },
});

export const placeFighter = defineAction({
  type: "field.place",
  who: "gm",
  input: { characterId: idSchema, spot: spotSchema.partial().strict() },
  run(table, { characterId, spot }) {
    const character = targetCharacter(table, characters, characterId);
    const { name } = character;
    const before = spotOf(table.view, characterId);
    setSpot(table, characterId, spot);
    const { modifier } = spotOf(table.view, characterId);
    if (modifier !== before.modifier) {
      const audience = character.npc ? privateTo(character) : audienceFor(character);
      announce(table, phrase("modifier-ruled", { name, modifier }), { tone: "ruling", audience });
    }
    return phrase("fighter-placed", { name });
  },
});

import { ownCharacter } from "@/rules/core/characters/access";
import { defineAction } from "@/rules/core/command";
import { phrase } from "@/rules/core/phrase";
import { refuse } from "@/rules/core/refusal";
import { idSchema } from "@/rules/core/schemas";
import { armOf, newWeapon } from "./arms";
import { noteOnSheet } from "./ruling";
import { characters, sheetSchema, weaponSchema } from "./sheet";

const addWeapon = defineAction({
  type: "weapon.add",
  who: "gm",
  input: { characterId: idSchema, row: idSchema },
  run(tx, { characterId, row }) {
    ownCharacter(tx, characters, characterId);
    const weapon = newWeapon(tx.view, row, tx.newId());
    const character = tx.update(characters, characterId, ({ sheet }) => {
      sheet.weapons.push(weapon);
    });
    const thing = armOf(tx.view, character.sheet, weapon.id).name;
    return noteOnSheet(tx, character, phrase("thing-gained", { name: character.name, thing }));
  },
});

const editWeapon = defineAction({
  type: "weapon.update",
  who: "gm",
  input: {
    characterId: idSchema,
    weaponId: idSchema,
    ...weaponSchema.pick({ loaded: true, spare: true, broken: true }).partial().shape,
  },
  run(tx, { characterId, weaponId, loaded, spare, broken }) {
    const character = ownCharacter(tx, characters, characterId);
    const { name: thing, magazine } = armOf(tx.view, character.sheet, weaponId);
    if ((loaded ?? 0) > (magazine ?? 0))
      refuse("over-magazine", { weapon: thing, max: magazine ?? 0 });
    tx.update(characters, characterId, ({ sheet }) => {
      for (const weapon of sheet.weapons.filter(({ id }) => id === weaponId)) {
        weapon.loaded = loaded ?? weapon.loaded;
        weapon.spare = spare ?? weapon.spare;
        weapon.broken = broken ?? weapon.broken;
      }
    });
    const params = { name: character.name, thing, broken: String(broken) };
    const change =
      broken === undefined ? phrase("rounds-set", params) : phrase("thing-state", params);
    return noteOnSheet(tx, character, change);
  },
});

const removeWeapon = defineAction({
  type: "weapon.remove",
  who: "gm",
  input: { characterId: idSchema, weaponId: idSchema },
  run(tx, { characterId, weaponId }) {
    const character = ownCharacter(tx, characters, characterId);
    const thing = armOf(tx.view, character.sheet, weaponId).name;
    tx.update(characters, characterId, ({ sheet }) => {
      sheet.weapons = sheet.weapons.filter(({ id }) => id !== weaponId);
      if (sheet.drawn === weaponId) sheet.drawn = null;
    });
    return noteOnSheet(tx, character, phrase("thing-lost", { name: character.name, thing }));
  },
});

const setGrenades = defineAction({
  type: "grenade.stock",
  who: "gm",
  input: { characterId: idSchema, count: sheetSchema.shape.grenades },
  run(tx, { characterId, count }) {
    const character = ownCharacter(tx, characters, characterId);
    tx.update(characters, characterId, ({ sheet }) => {
      sheet.grenades = count;
    });
    return noteOnSheet(tx, character, phrase("grenades-set", { name: character.name, count }));
  },
});

export const GEAR_COMMANDS = [addWeapon, editWeapon, removeWeapon, setGrenades] as const;

import { defineAction } from "../command";
import { defineEvent } from "../events";
import { phrase } from "../phrase";
import { refuse } from "../refusal";
import { idSchema } from "../schemas";
import { knownCharacter } from "./access";
import { additionSchema, originalOf } from "./add";
import { characters } from "./character";

/** An NPC has a new sheet. The game carries wounds and the like over from the one that it `was`. */
export const sheetReplaced = defineEvent<{ characterId: string; was: unknown }>("sheet-replaced");

/** Gives an NPC the sheet of a ready-made foe or of another NPC. It stays who it is. */
export const takeNumbers = defineAction({
  type: "character.numbers",
  who: "gm",
  input: {
    characterId: idSchema,
    ...additionSchema.pick({ templateId: true, copyOf: true, locale: true }).shape,
  },
  run(tx, { characterId, templateId, copyOf, locale }) {
    const character = knownCharacter(tx, characters, characterId);
    const { name } = character;
    if (!character.npc) refuse("not-an-npc", { name });
    const { sheet, template } = originalOf(tx, { templateId, copyOf, locale });
    tx.put(characters, { ...character, sheet, template });
    tx.emit(sheetReplaced, { characterId, was: character.sheet });
    return phrase("numbers-taken", { name });
  },
});

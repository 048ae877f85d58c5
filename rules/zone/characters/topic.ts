import { sheetReplaced } from "@/rules/core/characters/numbers";
import { on } from "@/rules/core/events";
import { refuse } from "@/rules/core/refusal";
import { defineTopic } from "@/rules/core/topic";
import { buildCharacter, setAttribute, setMind, setPerk, writeStory } from "./edit";
import { GEAR_COMMANDS } from "./gear";
import { characters, sheetSchema } from "./sheet";
import { characterSettings, perkTable } from "./tables";

/** New numbers heal nothing, and empty no pockets. */
const keepCondition = on(sheetReplaced, (tx, { characterId, was }) => {
  const { wounds, condition, prone, items, money, story } = sheetSchema.parse(was);
  tx.update(characters, characterId, ({ sheet }) => {
    Object.assign(sheet, { wounds, condition, prone, money, story });
    if (items.length > 0) sheet.items = items;
  });
});

export const charactersTopic = defineTopic({
  commands: [buildCharacter, setAttribute, setPerk, setMind, writeStory, ...GEAR_COMMANDS],
  records: [characters],
  ruleTables: [perkTable],
  settings: [characterSettings],
  listeners: [keepCondition],
  verify(reader) {
    const perks = new Set(reader.one(perkTable).rows.map(({ id }) => id));
    for (const { name, sheet } of reader.all(characters)) {
      if (!sheet.perks.every((perk) => perks.has(perk))) refuse("perk-in-use", { name });
    }
  },
});

import { refuse } from "@/rules/core/refusal";
import { defineTopic } from "@/rules/core/topic";
import { buildCharacter, setAttribute, setMind, setPerk, writeStory } from "./edit";
import { GEAR_COMMANDS } from "./gear";
import { characters } from "./sheet";
import { characterSettings, perkTable } from "./tables";

export const charactersTopic = defineTopic({
  commands: [buildCharacter, setAttribute, setPerk, setMind, writeStory, ...GEAR_COMMANDS],
  records: [characters],
  ruleTables: [perkTable],
  settings: [characterSettings],
  verify(reader) {
    const perks = new Set(reader.one(perkTable).rows.map(({ id }) => id));
    for (const { name, sheet } of reader.all(characters)) {
      if (!sheet.perks.every((perk) => perks.has(perk))) refuse("perk-in-use", { name });
    }
  },
});

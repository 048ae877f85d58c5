import type { Reader } from "@/rules/core/records/reader";
import { refuse } from "@/rules/core/refusal";
import { defineTopic } from "@/rules/core/topic";
import { ledgers } from "./ledger";
import { characters } from "./sheet";
import { skillTable } from "./skill-table";
import { characterSettings, traitTable } from "./tables";

function verify(reader: Reader): void {
  const skills = new Map(reader.one(skillTable).rows.map((row) => [row.id, row]));
  const traits = new Set(reader.one(traitTable).rows.map(({ id }) => id));
  for (const { name, sheet } of reader.all(characters)) {
    for (const { skill, field } of sheet.skills) {
      const row = skills.get(skill) ?? refuse("skill-in-use", { name });
      if (row.branched !== (field !== null)) refuse("branching-in-use", { name, skill: row.name });
    }
    if (sheet.traits.some((id) => !traits.has(id))) refuse("trait-in-use", { name });
  }
}

export const charactersTopic = defineTopic({
  records: [characters, ledgers],
  ruleTables: [skillTable, traitTable],
  settings: [characterSettings],
  verify,
});

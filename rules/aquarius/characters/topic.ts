import { defineTopic } from "@/rules/core/topic";
import { ledgers } from "./ledger";
import { characters } from "./sheet";
import { skillTable } from "./skill-table";
import { characterSettings, traitTable } from "./tables";

export const charactersTopic = defineTopic({
  records: [characters, ledgers],
  tables: [skillTable, traitTable],
  settings: [characterSettings],
});

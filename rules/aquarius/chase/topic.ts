import { defineTopic } from "@/rules/core/topic";
import { chases } from "./record";
import { chaseSettings, manoeuvreTable, roadTable, vehicleTable } from "./tables";

export const chaseTopic = defineTopic({
  records: [chases],
  tables: [vehicleTable, manoeuvreTable, roadTable],
  settings: [chaseSettings],
});

import { defineTopic } from "@/rules/core/topic";
import { armourTable, firearmTable, grenadeTable, meleeTable } from "./weapon-tables";

export const attacksTopic = defineTopic({
  tables: [firearmTable, meleeTable, grenadeTable, armourTable],
});

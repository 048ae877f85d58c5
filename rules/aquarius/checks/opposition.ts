import { findRow } from "@/rules/core/rule-tables/lookup";
import type { View } from "@/rules/core/view";
import type { SkillTable } from "../characters/skill-table";
import type { Test } from "./pool";

const COUNTERS: ReadonlyMap<string, string> = new Map([
  ["stealth", "observation"],
  ["observation", "stealth"],
  ["deception", "observation"],
]);

/** What an opponent is offered against a test: its natural counter, and one that anyone can roll. */
export function usualOpposition(view: View, test: Test | null): Test {
  if (test?.skill === undefined) return test ?? { attribute: "strength" };
  const counter = COUNTERS.get(test.skill);
  const row = findRow<SkillTable>(view, "skills", counter ?? test.skill);
  if (!row) return { attribute: "reasoning" };
  const resisted = row.attribute === "confidence";
  return resisted || row.special || row.branched ? { attribute: row.attribute } : { skill: row.id };
}

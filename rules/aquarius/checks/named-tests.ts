import type { NamedTest, WrittenRoll } from "@/rules/core/pages/rolls";
import { rowsOf } from "@/rules/core/rule-tables/lookup";
import type { View } from "@/rules/core/view";
import { ATTRIBUTE_NAMES, ATTRIBUTES } from "../characters/attributes";
import type { SkillTable } from "../characters/skill-table";
import type { Test } from "./pool";

export function namedTests(view: View): NamedTest[] {
  return [
    ...rowsOf<SkillTable>(view, "skills").map(({ id, name }) => ({ id, name })),
    ...ATTRIBUTES.map((id) => ({ id, name: ATTRIBUTE_NAMES[id] })),
  ];
}

/** Words in brackets are a branch only of a skill that has branches. */
export function testOf(view: View, { test: { id }, field }: WrittenRoll): Test {
  const row = rowsOf<SkillTable>(view, "skills").find((each) => each.id === id);
  if (row) return { skill: id, field: row.branched ? field : null };
  return { attribute: ATTRIBUTES.find((each) => each === id) };
}

import { rowsOf } from "@/rules/core/rule-tables/lookup";
import type { View } from "@/rules/core/view";
import type { Attribute } from "./attributes";
import type { Skill } from "./sheet";
import type { SkillRow, SkillTable } from "./skill-table";

export interface ListedSkill extends Skill {
  row: SkillRow;
}

/** An attribute's skills in the table's order: one line a branch bought, or one at level 0. */
export function skillsUnder(
  view: View,
  attribute: Attribute,
  bought: readonly Skill[],
): ListedSkill[] {
  return rowsOf<SkillTable>(view, "skills")
    .filter((row) => row.attribute === attribute)
    .flatMap((row) => {
      const own = bought.filter(({ skill }) => skill === row.id);
      const untrained = { skill: row.id, field: null, level: 0, style: null };
      return (own.length > 0 ? own : [untrained]).map((skill) => ({ ...skill, row }));
    });
}

import { z } from "zod";
import { privateTo } from "@/rules/core/characters/actor";
import { defineEntry } from "@/rules/core/entries/kind";
import { sameJson } from "@/rules/core/json";
import { localizedSchema } from "@/rules/core/schemas";
import type { Transaction } from "@/rules/core/transaction";
import { findRow } from "@/rules/core/rule-tables/lookup";
import type { View } from "@/rules/core/view";
import { pyramidIn } from "../wounds/pyramid";
import { ATTRIBUTE_NAMES, ATTRIBUTES } from "../characters/attributes";
import type { Figure, Sheet } from "../characters/sheet";
import type { SkillTable } from "../characters/skill-table";
import { sameSkill, skillName } from "../characters/skills";

const changeSchema = z.object({
  /** A name from the tables, or a field of the sheet. */
  what: z.union([z.string(), localizedSchema]),
  /** Null for a field that is not a number. */
  numbers: z.tuple([z.number(), z.number()]).nullable(),
});
type Change = z.infer<typeof changeSchema>;

export const sheetEdits = defineEntry({
  kind: "sheet-edit",
  schema: z.object({ name: z.string(), changes: z.array(changeSchema) }),
  view: ({ name, changes }) => ({ name, changes }),
});
export type SheetEdits = typeof sheetEdits;

const COUNTED = ["luck", "confidence", "fatigue", "xp"] as const;
const OTHERS = [
  "life",
  "awareness",
  "helpless",
  "traits",
  "ownTraits",
  "rituals",
  "weapons",
  "armour",
  "size",
] as const;

function changesBetween(view: View, before: Sheet, after: Sheet): Change[] {
  const counted = (what: Change["what"], count: (sheet: Sheet) => number): Change[] =>
    count(before) === count(after) ? [] : [{ what, numbers: [count(before), count(after)] }];
  const gained = after.skills.filter(
    (skill) => !before.skills.some((held) => sameSkill(held, skill)),
  );
  return [
    ...ATTRIBUTES.flatMap((id) => counted(ATTRIBUTE_NAMES[id], (sheet) => sheet.attributes[id])),
    ...[...before.skills, ...gained].flatMap((skill) => {
      const row = findRow<SkillTable>(view, "skills", skill.skill);
      const level = (sheet: Sheet): number =>
        sheet.skills.find((held) => sameSkill(held, skill))?.level ?? 0;
      return row ? counted(skillName(row, skill.field), level) : [];
    }),
    ...COUNTED.flatMap((field) => counted(field, (sheet) => sheet[field])),
    ...pyramidIn(view).flatMap(({ id, name }) =>
      counted(name, ({ wounds }) => wounds.filter(({ row }) => row === id).length),
    ),
    ...OTHERS.filter((field) => !sameJson(before[field], after[field])).map((what) => ({
      what,
      numbers: null,
    })),
  ];
}

/** Shows an edit as a ruling, to those who may see the sheet. */
export function logEdit(tx: Transaction, before: Figure, after: Figure): void {
  const changes = changesBetween(tx.view, before.sheet, after.sheet);
  if (changes.length > 0) tx.log(sheetEdits, { name: after.name, changes }, privateTo(after));
}

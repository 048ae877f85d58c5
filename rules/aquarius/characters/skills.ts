import { both, type Localized } from "@/rules/core/localized";
import type { Sheet, Skill } from "./sheet";
import type { SkillRow } from "./skill-table";

export const TELEPATHY = "telepathy";

/** Fields that other rules look for. Any other field is kept as it was typed. */
export const KNOWN_FIELDS: ReadonlyMap<string, Localized> = new Map([
  [TELEPATHY, both("Telepathy", "Телепатия")],
]);

function folded(text: string): string {
  return text.trim().toLowerCase().replaceAll("ё", "е");
}

/** «Телепатия» and "telepathy" are one field. */
export function fieldOf(typed: string | null | undefined): string | null {
  if (!typed?.trim()) return null;
  for (const [id, { en, ru }] of KNOWN_FIELDS) {
    if ([en, ru].map(folded).includes(folded(typed))) return id;
  }
  return typed.trim();
}

export function sameSkill(
  a: Pick<Skill, "skill" | "field">,
  b: Pick<Skill, "skill" | "field">,
): boolean {
  return a.skill === b.skill && folded(fieldOf(a.field) ?? "") === folded(fieldOf(b.field) ?? "");
}

/** With no field named, a branched skill is taken at its best branch. */
export function findSkill(
  sheet: Pick<Sheet, "skills">,
  skill: string,
  field: string | null = null,
): Skill | undefined {
  const bought = sheet.skills.filter((candidate) =>
    field === null ? candidate.skill === skill : sameSkill(candidate, { skill, field }),
  );
  return bought.sort((a, b) => b.level - a.level)[0];
}

export function levelOf(
  sheet: Pick<Sheet, "skills">,
  skill: string,
  field: string | null = null,
): number {
  return findSkill(sheet, skill, field)?.level ?? 0;
}

export function skillName({ name }: Pick<SkillRow, "name">, field: string | null): Localized {
  if (field === null) return name;
  return KNOWN_FIELDS.get(field) ?? both(`${name.en}: ${field}`, `${name.ru}: ${field}`);
}

/** The skills with one set to a level, in its old place. Level 0 drops it. */
export function withSkill(skills: readonly Skill[], changed: Skill): Skill[] {
  const known = skills.some((skill) => sameSkill(skill, changed));
  const all = known
    ? skills.map((skill) =>
        sameSkill(skill, changed) ? { ...changed, field: skill.field } : skill,
      )
    : [...skills, { ...changed, field: fieldOf(changed.field) }];
  return all.filter(({ level }) => level > 0);
}

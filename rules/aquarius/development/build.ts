import { Refusal } from "@/rules/core/refusal";
import { findRow, settingsOf } from "@/rules/core/rule-tables/lookup";
import type { View } from "@/rules/core/view";
import { type WeaponChoice, weaponName } from "../arms/arms";
import type { ArmourTable } from "../arms/weapon-tables";
import { ritualsIn } from "../supernatural/ritual-list";
import { ATTRIBUTE_NAMES, ATTRIBUTES } from "../characters/attributes";
import { type Purchases, xpLeft } from "./prices";
import type { Sheet, Skill } from "../characters/sheet";
import type { SkillTable } from "../characters/skill-table";
import { fieldOf, sameSkill, skillName } from "../characters/skills";
import type { CharacterSettings, TraitTable } from "../characters/tables";

/** All that a player chooses for a new character. */
export interface Build extends Purchases, Pick<Sheet, "armour" | "belongings"> {
  weapons: WeaponChoice[];
}

export const MARTIAL_ARTS = "martial-arts";

/** Why a skill cannot be held in this form, whatever its level. */
export function skillFault(view: View, { skill, field, style }: Skill): Refusal | null {
  const row = findRow<SkillTable>(view, "skills", skill);
  if (!row) return new Refusal("no-such-row", { id: skill });
  const params = { skill: row.name };
  if (row.branched && !fieldOf(field)) return new Refusal("branch-needs-field", params);
  if (!row.branched && fieldOf(field)) return new Refusal("skill-not-branched", params);
  return skill === MARTIAL_ARTS && !style ? new Refusal("art-needs-style", params) : null;
}

function skillFaults(view: View, skills: readonly Skill[], cap: number): Refusal[] {
  return skills.flatMap((skill, index) => {
    const row = findRow<SkillTable>(view, "skills", skill.skill);
    const fault = skillFault(view, skill);
    if (fault || !row) return fault ?? [];
    const what = skillName(row, fieldOf(skill.field));
    if (skill.level > cap) return new Refusal("level-too-high", { what, cap });
    const repeated = skills.slice(0, index).some((earlier) => sameSkill(earlier, skill));
    return repeated ? new Refusal("bought-twice", { what }) : [];
  });
}

/** The ids on a sheet or a build that the campaign's tables do not hold. */
export function unknownIds(
  view: View,
  build: Pick<Build, "traits" | "weapons" | "armour" | "rituals">,
): string[] {
  const rituals = ritualsIn(view);
  return [
    ...build.traits.filter((id) => !findRow<TraitTable>(view, "traits", id)),
    ...build.weapons.filter((weapon) => !weaponName(view, weapon)).map(({ row }) => row),
    ...[build.armour ?? []].flat().filter((id) => !findRow<ArmourTable>(view, "armour", id)),
    ...build.rituals.filter((id) => !rituals.some((ritual) => ritual.id === id)),
  ];
}

/** Everything that stands between a build and the GM, so that the builder can explain it all. */
export function faultsIn(view: View, build: Build): Refusal[] {
  const { levelCap: cap, budget } = settingsOf<CharacterSettings>(view, "characters");
  const over = -xpLeft(view, build);
  const levels = ATTRIBUTES.flatMap((id) => {
    const what = ATTRIBUTE_NAMES[id];
    if (build.attributes[id] < 1) return new Refusal("attribute-too-low", { what });
    return build.attributes[id] > cap ? new Refusal("level-too-high", { what, cap }) : [];
  });
  const mage = build.skills.some(({ skill, level }) => skill === "magic" && level > 0);
  return [
    ...(over > 0 ? [new Refusal("over-budget", { over, budget })] : []),
    ...levels,
    ...skillFaults(view, build.skills, cap),
    ...unknownIds(view, build).map((id) => new Refusal("no-such-row", { id })),
    ...(build.rituals.length > 0 && !mage ? [new Refusal("rituals-need-magic")] : []),
  ];
}

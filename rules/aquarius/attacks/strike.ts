import { phrase } from "@/rules/core/phrase";
import { getRow } from "@/rules/core/rule-tables/lookup";
import type { View } from "@/rules/core/view";
import { ATTRIBUTE_NAMES } from "../characters/attributes";
import type { Sheet, Skill } from "../characters/sheet";
import type { SkillTable } from "../characters/skill-table";
import { skillName } from "../characters/skills";
import { base, conditionParts, diceIn, modifier, type Part, poolFor } from "../checks/pool";
import { REACH } from "../positions/spot";
import { obstacle } from "../rounds/obstacle";
import { isHelpless } from "../wounds/ability";
import {
  attackObstacle,
  type AttackIntent,
  type AttackPlan,
  motionAgainst,
  sheetIn,
  situationParts,
  stillDifficulty,
  targetIn,
  weaponOf,
} from "./attack-plan";
import { adjustedBearing, bearingOf } from "../positions/bearing";
import type { MeleeTable } from "../arms/weapon-tables";

export const FIST = "fist";

export interface StrikeIntent extends AttackIntent {
  /** Absent for bare hands. */
  weaponId?: string | undefined;
  targetId: string;
}

/** The largest pool among some skills; of equals, the first. */
export function bestPool(view: View, sheet: Sheet, skills: readonly string[]): Part[] {
  const pools = skills.map((skill) => poolFor(view, sheet, { skill }));
  return pools.reduce((best, pool) => (diceIn(pool) > diceIn(best) ? pool : best));
}

function martialArts(view: View, { skills }: Sheet, style: Skill["style"]): Part[] {
  const row = getRow<SkillTable>(view, "skills", "martial-arts");
  return skills
    .filter((known) => known.skill === row.id && (known.style ?? "hit") === style)
    .flatMap(({ field, level }) => modifier(skillName(row, field), level, "martial-arts"));
}

export function planStrike(view: View, intent: StrikeIntent): AttackPlan {
  const { characterId, weaponId } = intent;
  const sheet = sheetIn(view, characterId);
  const held = weaponId === undefined ? FIST : weaponOf(sheet, "melee", weaponId).row;
  const weapon = getRow<MeleeTable>(view, "melee", held);
  const bare = held === FIST;
  const target = targetIn(view, intent.targetId);
  const given = bearingOf(view, characterId, target.id);
  const bearing = adjustedBearing(given, { metres: intent.metres });
  const parts = [
    ...bestPool(view, sheet, bare ? [weapon.skill, "close-combat"] : [weapon.skill]),
    ...martialArts(view, sheet, "hit"),
    ...situationParts(view, intent, motionAgainst(view, intent, target)),
  ];
  const tooFar = obstacle("out-of-reach", { metres: bearing.metres, most: REACH });
  return {
    kind: "strike",
    title: phrase("strike", { weapon: weapon.name }),
    still: parts,
    defended: parts,
    bullets: 1,
    given,
    bearing,
    difficulty: stillDifficulty(view, isHelpless(target.outward) ? "helpless" : "close"),
    damage: [
      base(ATTRIBUTE_NAMES.strength, sheet.attributes.strength, "melee"),
      ...modifier(weapon.name, weapon.bonus, "melee"),
      ...(bare ? martialArts(view, sheet, "damage") : []),
      ...conditionParts(view, sheet),
    ],
    obstacle:
      attackObstacle(view, intent, target) ??
      (bearing.metres > REACH ? tooFar : null) ??
      (bearing.blind ? obstacle("wall-between", { name: target.name }) : null),
  };
}

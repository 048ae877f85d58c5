import type { CharacterTemplate } from "@/rules/core/characters/template";
import type { Locale, Localized } from "@/rules/core/localized";
import { viewFor } from "@/rules/core/projection/records";
import { findRow } from "@/rules/core/rule-tables/lookup";
import type { View } from "@/rules/core/view";
import { ANY_GM, ONLOOKER } from "@/rules/core/viewer";
import { armed, weaponName } from "../arms/arms";
import { startingRounds } from "../arms/rounds";
import { type Weapon, weaponTypeSchema } from "../characters/gear";
import type { SizeTable } from "../arms/target-tables";
import type { ArmourTable } from "../arms/weapon-tables";
import { ritualsIn } from "../supernatural/ritual-list";
import { newSheet, type SheetDraft } from "../characters/blank";
import { xpLeft } from "./prices";
import type { Sheet, Skill } from "../characters/sheet";
import type { SkillTable } from "../characters/skill-table";
import { fieldOf } from "../characters/skills";
import type { RuledTrait } from "../characters/traits";

export interface Recipe {
  id: string;
  npc?: boolean;
  name: Localized;
  blurb: Localized;
  attributes?: SheetDraft["attributes"];
  skills: Record<string, number>;
  branches?: { skill: string; field: Localized; level: number; style?: Skill["style"] }[];
  traits?: RuledTrait[];
  weapons?: Partial<Record<Weapon["type"], string[]>>;
  armour?: string;
  size?: string;
  /** How many of the rituals that players may know of. */
  rituals?: number;
  belongings?: Localized;
}

/** Whatever the campaign's tables no longer hold is left out. */
function sheetFrom(view: View, recipe: Recipe, locale: Locale): Sheet {
  const plain = Object.entries(recipe.skills).map(([skill, level]) => ({ skill, level }));
  const skills: Skill[] = [
    ...plain.map((skill) => ({ ...skill, field: null, style: null })),
    ...(recipe.branches ?? []).map(({ field, style = null, ...skill }) => ({
      ...skill,
      field: fieldOf(field[locale]),
      style,
    })),
  ];
  const choices = weaponTypeSchema.options.flatMap((type) =>
    (recipe.weapons?.[type] ?? []).map((row) => ({ type, row })),
  );
  return newSheet({
    attributes: recipe.attributes,
    skills: skills.filter(({ skill }) => findRow<SkillTable>(view, "skills", skill)),
    traits: recipe.traits ?? [],
    weapons: armed(
      view,
      choices.filter((choice) => weaponName(view, choice)),
    ),
    items: startingRounds(view, choices),
    armour: findRow<ArmourTable>(view, "armour", recipe.armour ?? "")?.id ?? null,
    size: findRow<SizeTable>(view, "sizes", recipe.size ?? "")?.id ?? null,
    rituals: ritualsIn(view)
      .slice(0, recipe.rituals ?? 0)
      .map(({ id }) => id),
    belongings: recipe.belongings?.[locale] ?? "",
  });
}

export function templateOf(recipe: Recipe): CharacterTemplate<Sheet> {
  const { id, npc = false, name, blurb } = recipe;
  return {
    id,
    npc,
    name,
    blurb,
    sheet(reader, locale) {
      const view = viewFor(reader, npc ? ANY_GM : ONLOOKER);
      const sheet = sheetFrom(view, recipe, locale);
      return npc ? sheet : { ...sheet, xp: Math.max(0, xpLeft(view, sheet)) };
    },
  };
}

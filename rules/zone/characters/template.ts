import type { CharacterTemplate } from "@/rules/core/characters/template";
import type { Localized } from "@/rules/core/localized";
import { viewFor } from "@/rules/core/projection/records";
import { findRow } from "@/rules/core/rule-tables/lookup";
import { ANY_GM } from "@/rules/core/viewer";
import { scoresOf } from "./attributes";
import { sheetFrom } from "./build";
import type { Sheet } from "./sheet";

export interface Recipe {
  id: string;
  name: Localized;
  blurb: Localized;
  /** In the order of `ATTRIBUTES`. */
  scores: number[];
  perks?: string[];
  weapons: string[];
  grenades?: number;
  items?: [name: Localized, grams: number][];
  mindless?: true;
}

/** Whatever the campaign's tables no longer hold is left out. */
export function templateOf(recipe: Recipe, { npc }: { npc: boolean }): CharacterTemplate<Sheet> {
  const { id, name, blurb, perks = [], grenades = 0, items = [], mindless = false } = recipe;
  return {
    id,
    npc,
    name,
    blurb,
    sheet(reader, locale) {
      const view = viewFor(reader, ANY_GM);
      const sheet = sheetFrom(view, {
        attributes: scoresOf(recipe.scores),
        perks: perks.filter((perk) => findRow(view, "perks", perk)),
        weapons: recipe.weapons.filter((row) => findRow(view, "weapons", row)),
        items: items.map(([item, grams]) => ({ name: item[locale], grams })),
        story: blurb[locale],
        grenades,
      });
      return { ...sheet, mindless };
    },
  };
}

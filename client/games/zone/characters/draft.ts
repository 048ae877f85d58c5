import { isObject } from "@/rules/core/json";
import { findRow, settingsOf } from "@/rules/core/rule-tables/lookup";
import type { View } from "@/rules/core/view";
import {
  type Attribute,
  ATTRIBUTES,
  type Scores,
  scoresOf,
} from "@/rules/zone/characters/attributes";
import type { Build } from "@/rules/zone/characters/build";
import type { FigureView } from "@/rules/zone/characters/sheet";
import type { CharacterSettings } from "@/rules/zone/characters/tables";

export interface Draft extends Build {
  name: string;
}

/** What a stored draft starts from: a sheet that came back, or nothing. */
export function startOf(character: FigureView | undefined): object {
  if (!character?.sheet) return {};
  const { weapons, ...rest } = character.sheet;
  return { ...rest, name: character.name, weapons: weapons.map(({ row }) => row) };
}

/** The campaign's starting scores, handed out in the order that `wanted` ranks the attributes. */
function arranged(view: View, wanted: unknown): Scores {
  const rank = (attribute: Attribute): number =>
    isObject(wanted) ? Number(wanted[attribute]) || 0 : 0;
  const ranking = ATTRIBUTES.toSorted((a, b) => rank(b) - rank(a));
  const scores = settingsOf<CharacterSettings>(view, "characters").startingScores.toSorted(
    (a, b) => b - a,
  );
  return scoresOf(ATTRIBUTES.map((attribute) => scores[ranking.indexOf(attribute)] ?? 0));
}

/** Reads a kept draft against today's tables, since the GM may have edited them meanwhile. */
export function draftFrom(view: View, stored: object): Draft {
  const { name, story, grenades, attributes, perks, weapons, items } = isObject(stored)
    ? stored
    : {};
  const list = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
  const rowsIn = (table: string, ids: unknown): string[] =>
    list(ids).flatMap((id) => findRow(view, table, String(id))?.id ?? []);
  return {
    name: typeof name === "string" ? name : "",
    story: typeof story === "string" ? story : "",
    grenades: Number(grenades) || 0,
    attributes: arranged(view, attributes),
    perks: rowsIn("perks", perks),
    weapons: rowsIn("weapons", weapons),
    items: list(items)
      .filter(isObject)
      .map((item) => ({ name: String(item.name), grams: Number(item.grams) || 0 })),
  };
}

/** Gives an attribute a score, and its old score to whichever attribute had that one. */
export function swapped(scores: Scores, attribute: Attribute, score: number): Scores {
  const holder = ATTRIBUTES.find((other) => scores[other] === score) ?? attribute;
  return { ...scores, [holder]: scores[attribute], [attribute]: score };
}

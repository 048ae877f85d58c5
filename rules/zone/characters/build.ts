import { refuse } from "@/rules/core/refusal";
import { getRow, settingsOf } from "@/rules/core/rule-tables/lookup";
import type { Item } from "@/rules/core/things/item";
import { newItem } from "@/rules/core/things/pockets";
import type { View } from "@/rules/core/view";
import { newWeapon } from "./arms";
import type { Scores } from "./attributes";
import type { Sheet } from "./sheet";
import type { CharacterSettings, PerkTable } from "./tables";

/** All that the builder asks for. */
export interface Build extends Pick<Sheet, "perks" | "grenades" | "story"> {
  attributes: Scores;
  /** Rows of the weapon table; the first starts in hand. */
  weapons: string[];
  items: Pick<Item, "name" | "grams">[];
}

export function sheetFrom(view: View, build: Build): Sheet {
  const weapons = build.weapons.map((row, index) => newWeapon(view, row, `weapon-${index + 1}`));
  return {
    attributes: build.attributes,
    perks: [...new Set(build.perks)].map((id) => getRow<PerkTable>(view, "perks", id).id),
    weapons,
    drawn: weapons[0]?.id ?? null,
    grenades: build.grenades,
    items: build.items.map(({ name, grams }, index) =>
      newItem(`item-${index + 1}`, name, { grams }),
    ),
    money: 0,
    labels: {},
    story: build.story,
    wounds: [],
    condition: "able",
    prone: false,
    mindless: false,
  };
}

function descending(scores: readonly number[]): string {
  return scores.toSorted((a, b) => b - a).join(", ");
}

export function requireFairStart(view: View, { attributes, perks }: Build): void {
  const { startingScores, startingPerks } = settingsOf<CharacterSettings>(view, "characters");
  const scores = descending(startingScores);
  if (descending(Object.values(attributes)) !== scores) refuse("wrong-scores", { scores });
  if (new Set(perks).size > startingPerks) refuse("too-many-perks", { max: startingPerks });
}

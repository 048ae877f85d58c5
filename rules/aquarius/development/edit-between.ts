import { sameJson } from "@/rules/core/json";
import { ATTRIBUTES } from "../characters/attributes";
import type { SheetEdit } from "./edit";
import type { Sheet } from "../characters/sheet";
import { sameSkill } from "../characters/skills";
import { PLAIN_FIELDS } from "./plain-fields";

function changedIn<Item>(after: Item[], before: Item[]): Item[] {
  return after.filter((item) => !before.some((earlier) => sameJson(earlier, item)));
}

function idsGone(before: { id: string }[], after: { id: string }[]): string[] {
  return before.map(({ id }) => id).filter((id) => !after.some((kept) => kept.id === id));
}

/** Only what differs, so that saving a draft keeps whatever else changed meanwhile. */
export function editBetween(before: Sheet, after: Sheet): SheetEdit {
  const attributes = ATTRIBUTES.filter((id) => before.attributes[id] !== after.attributes[id]);
  const plain = PLAIN_FIELDS.filter((field) => !sameJson(before[field], after[field]));
  const dropped = before.skills.filter(
    (skill) => !after.skills.some((kept) => sameSkill(kept, skill)),
  );
  const fresh = idsGone(after.wounds, before.wounds);
  return {
    ...Object.fromEntries(plain.map((field) => [field, after[field]])),
    attributes: Object.fromEntries(attributes.map((id) => [id, after.attributes[id]])),
    skills: [
      ...changedIn(after.skills, before.skills),
      ...dropped.map((skill) => ({ ...skill, level: 0 })),
    ],
    xpChange: after.xp - before.xp,
    weapons: changedIn(after.weapons, before.weapons),
    weaponsRemoved: idsGone(before.weapons, after.weapons),
    woundsAdded: after.wounds
      .filter(({ id }) => fresh.includes(id))
      .map(({ row, burn }) => ({ row, burn })),
    woundsRemoved: idsGone(before.wounds, after.wounds),
  };
}

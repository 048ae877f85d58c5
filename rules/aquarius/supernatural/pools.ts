import type { Identity } from "@/rules/core/characters/character";
import type { View } from "@/rules/core/view";
import { ATTRIBUTE_NAMES } from "../characters/attributes";
import type { Sheet } from "../characters/sheet";
import { hasTrait } from "../characters/traits";
import { base, conditionParts, modifier, type Part, poolFor } from "../checks/pool";

export const EASIEST_PRAYER = 20;
/** Covert contact with someone who cannot resist. */
export const SENSELESS_MIND = 5;

export function canPray(sheet: Sheet): boolean {
  return hasTrait(sheet, "believer") || hasTrait(sheet, "blessed");
}

export function prayerPool(view: View, sheet: Sheet, circumstances = 0): Part[] {
  const { confidence } = sheet.attributes;
  return [
    base(ATTRIBUTE_NAMES.confidence, confidence, "prayer"),
    ...modifier("blessed", hasTrait(sheet, "blessed") ? confidence : 0, "prayer"),
    ...conditionParts(view, sheet),
    ...modifier("holy-place", circumstances, "prayer"),
  ];
}

/** The branches of psychic power that a character has. */
export function powersOf({ skills }: Sheet): (string | null)[] {
  return skills
    .filter(({ skill, level }) => skill === "psychic" && level > 0)
    .map(({ field }) => field);
}

export function powerPool(view: View, sheet: Sheet, field: string | null, points = 0): Part[] {
  return [
    ...poolFor(view, sheet, { skill: "psychic", field }),
    ...modifier("uncontrolled", hasTrait(sheet, "uncontrolled") ? 2 : 0, "psychic-uncontrolled"),
    ...modifier("confidence-spent", points, "psychic"),
  ];
}

/** The same branch if the target has it, and otherwise Confidence alone. */
export function resistancePool(view: View, sheet: Sheet, field: string | null): Part[] {
  return poolFor(view, sheet, { skill: "psychic", field });
}

export function mendingDifficulty(difficulty: number, { burn }: { burn: boolean }): number {
  return burn ? 2 * difficulty : difficulty;
}

/** A player's luck is on show, so spending it would give them away to the player they pry into. */
export function mustForgoLuck(telepath: Identity, target: Identity, covert: boolean): boolean {
  return covert && !telepath.npc && target.seatId !== null && target.seatId !== telepath.seatId;
}

/** Whether a contact of this reach can be made with someone in another scene. Null is covert. */
export function carriesAfar(reach: string | null): boolean {
  return reach !== null && reach !== "touch" && reach !== "sight";
}

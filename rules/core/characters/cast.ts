import type { View } from "../view";
import type { Characters, CharacterView, Identity } from "./character";

const NAMES = new Intl.Collator(["ru", "en"], { numeric: true, sensitivity: "base" });

/** Oldest first, then "Guard 2" before "Guard 10". */
export function byArrival(a: Identity, b: Identity): number {
  return a.added - b.added || NAMES.compare(a.name, b.name) || (a.id < b.id ? -1 : 1);
}

/** The characters in play that this viewer knows of, in a steady order. */
export function castOf(view: View): CharacterView[] {
  return view
    .all<Characters>("character")
    .filter((character) => character.status === "active")
    .sort(byArrival);
}

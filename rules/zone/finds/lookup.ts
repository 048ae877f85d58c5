import type { View } from "@/rules/core/view";
import type { Finds, FindView } from "./find";

/** Oldest first. */
export function findsIn(view: View): FindView[] {
  return view.all<Finds>("find").toSorted((a, b) => a.added - b.added || (a.id < b.id ? -1 : 1));
}

export function carriedBy(view: View, characterId: string): FindView[] {
  return findsIn(view).filter(({ holderId }) => holderId === characterId);
}

export function mayIdentify(
  { shared, studies }: Pick<FindView, "shared" | "studies">,
  characterId: string,
): boolean {
  return !shared && studies[characterId] === undefined;
}

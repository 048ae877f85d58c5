import { stashIn } from "@/rules/core/things/lookup";
import type { View } from "@/rules/core/view";

/** How the commands that add, change and remove an item name its holder. */
export function ownerOf(view: View, id: string): { characterId: string } | { stashId: string } {
  return stashIn(view, id) ? { stashId: id } : { characterId: id };
}

import type { PageClue } from "@/rules/core/pages/page-clues";
import type { NamedTest, WrittenRoll } from "@/rules/core/pages/rolls";
import type { View } from "@/rules/core/view";
import type { AnyCommand } from "@/rules/registry";

export interface Asking {
  characterIds: string[];
  secretRoll: boolean;
  /** Whoever passes learns it. */
  clue?: PageClue | undefined;
}

/** How a game asks for a roll that is written on a page. */
export interface PageRolls {
  tests: (view: View) => NamedTest[];
  /** Null if the character may not make this roll. */
  chance: (view: View, characterId: string, roll: WrittenRoll) => number | null;
  request: (view: View, roll: WrittenRoll, asking: Asking) => AnyCommand;
}

import type { PageRolls } from "@/client/kit/pages/page-rolls";
import { figuresIn } from "@/rules/aquarius/characters/figures";
import { namedTests, testOf } from "@/rules/aquarius/checks/named-tests";
import { canRoll, chanceOf, poolFor } from "@/rules/aquarius/checks/pool";

export const pageRolls: PageRolls = {
  tests: namedTests,
  chance(view, characterId, roll) {
    const sheet = figuresIn(view).find(({ id }) => id === characterId)?.sheet;
    const test = testOf(view, roll);
    if (!sheet || !(test.skill ?? test.attribute) || !canRoll(view, sheet, test)) return null;
    return chanceOf(view, poolFor(view, sheet, test), roll.number);
  },
  request: (view, roll, asking) => ({
    type: "check.request",
    test: testOf(view, roll),
    difficulty: roll.number,
    ...asking,
  }),
};

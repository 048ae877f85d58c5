import type { PageRolls } from "@/client/kit/pages/page-rolls";
import type { WrittenRoll } from "@/rules/core/pages/rolls";
import { livingIn } from "@/rules/zone/characters/cast";
import { type Test, TESTS } from "@/rules/zone/characters/check-kinds";
import { namedTests } from "@/rules/zone/checks/named-tests";
import { prospectOf } from "@/rules/zone/checks/odds";

function termsOf({ test, number }: WrittenRoll): { test: Test; target: number } {
  return { test: TESTS.find((id) => id === test.id) ?? "luck-d20", target: number };
}

export const pageRolls: PageRolls = {
  tests: namedTests,
  chance(view, characterId, roll) {
    const sheet = livingIn(view).find(({ id }) => id === characterId)?.sheet;
    return sheet ? prospectOf(view, sheet, termsOf(roll)).chance : null;
  },
  request: (_, roll, asking) => ({ type: "check.request", ...termsOf(roll), ...asking }),
};

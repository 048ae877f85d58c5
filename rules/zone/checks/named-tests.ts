import type { NamedTest } from "@/rules/core/pages/rolls";
import { attributeOf, TEST_NAMES, TESTS } from "../characters/check-kinds";

/** Luck has no target, so a number after it asks for nothing. */
export function namedTests(): NamedTest[] {
  return TESTS.filter(attributeOf).map((id) => ({ id, name: TEST_NAMES[id] }));
}

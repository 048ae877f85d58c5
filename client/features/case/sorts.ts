import type { Sort } from "@/rules/core/knowledge/knowledge";

export const SORTS = ["clue", "person", "place", "paper", "find"] as const satisfies Sort[];

import type { Locale } from "@/rules/core/localized";
import type { RulesetId } from "@/rules/registry";
import type { Book } from "@/client/kit/rule-tables/book";

type Editions = Record<Locale, () => Promise<{ book: Book }>>;

/** Only the Rules page loads a text, and only the reader's own. */
export const BOOKS: Partial<Record<string, Editions>> = {
  aquarius: {
    en: () => import("@/client/games/aquarius/rulebook/en"),
    ru: () => import("@/client/games/aquarius/rulebook/ru"),
  },
  zone: {
    en: () => import("@/client/games/zone/rulebook/en"),
    ru: () => import("@/client/games/zone/rulebook/ru"),
  },
} satisfies Record<RulesetId, Editions>;

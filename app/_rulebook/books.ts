import type { Locale } from "@/rules/core/localized";
import type { RulesetId } from "@/rules/registry";
import type { Book } from "./book";

type Editions = Record<Locale, () => Promise<{ book: Book }>>;

/** Only the Rules page loads a text, and only the reader's own. */
export const BOOKS: Partial<Record<string, Editions>> = {
  aquarius: {
    en: () => import("@/app/_aquarius/rulebook/en"),
    ru: () => import("@/app/_aquarius/rulebook/ru"),
  },
  zone: {
    en: () => import("@/app/_zone/rulebook/en"),
    ru: () => import("@/app/_zone/rulebook/ru"),
  },
} satisfies Record<RulesetId, Editions>;

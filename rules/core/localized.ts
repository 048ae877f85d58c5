export const LOCALES = ["en", "ru"] as const;
export type Locale = (typeof LOCALES)[number];
export type Localized = Record<Locale, string>;

export function both(en: string, ru: string): Localized {
  return { en, ru };
}

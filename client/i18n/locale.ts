export const LOCALES = ["en", "ru"] as const;
export type Locale = (typeof LOCALES)[number];

export const LOCALE_COOKIE = "shirma-locale";

function known(tag: string | undefined): Locale | undefined {
  return LOCALES.find((locale) => locale === tag);
}

/** The switch wins; otherwise the browser's most preferred language that we speak. */
export function chooseLocale(chosen: string | undefined, acceptLanguage: string | null): Locale {
  const wanted = (acceptLanguage ?? "")
    .split(",")
    .map((part) => {
      const [tag = "", weight = "1"] = part
        .trim()
        .toLowerCase()
        .split(/;\s*q=/);
      return { locale: known(tag.split("-")[0]), weight: Number(weight) };
    })
    .filter(({ locale, weight }) => locale && weight > 0)
    .sort((a, b) => b.weight - a.weight);
  return known(chosen) ?? wanted[0]?.locale ?? "en";
}

declare module "next-intl" {
  interface AppConfig {
    Locale: (typeof LOCALES)[number];
  }
}

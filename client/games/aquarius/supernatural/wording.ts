import { type Locale, LOCALES, type Localized } from "@/rules/core/localized";

/** Which language the form shows, and which one the GM works in. */
export interface Wording {
  shown: Locale;
  own: Locale;
}

/** Text typed in the GM's own language also stands for any that has no translation yet. */
export function reworded(text: Localized, typed: string, { shown, own }: Wording): Localized {
  const changed = { ...text, [shown]: typed };
  for (const locale of LOCALES) {
    if (shown === own && text[locale] === text[own]) changed[locale] = typed;
  }
  return changed;
}

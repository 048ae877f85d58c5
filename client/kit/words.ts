import { useLocale, useTranslations } from "next-intl";
import { useMemo } from "react";
import { useLocalized, usePhrase, type Bilingual, type Coded } from "@/client/i18n/hooks";
import type { Locale } from "@/client/i18n/locale";

/** The reader's language, for functions that make plain text outside a component. */
export interface Words {
  locale: Locale;
  /** Takes a full key, namespace included. */
  t: (key: string, values?: Record<string, string | number>) => string;
  phrase: (phrase: Coded) => string;
  localized: (text: Bilingual | string) => string;
}

export function useWords(): Words {
  const locale = useLocale();
  const t = useTranslations();
  const phrase = usePhrase();
  const localized = useLocalized();
  return useMemo(() => ({ locale, t, phrase, localized }), [locale, t, phrase, localized]);
}

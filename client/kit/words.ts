import { useLocale, useTranslations } from "next-intl";
import { useMemo } from "react";
import { useCoded, useLocalized, usePhrase, type Bilingual, type Coded } from "@/client/i18n/hooks";
import type { MessageKey } from "@/client/i18n/keys";
import type { Locale } from "@/client/i18n/locale";

/** The reader's language, for functions that make plain text outside a component. */
export interface Words {
  locale: Locale;
  /** Takes a full key, namespace included. */
  t: (key: MessageKey, values?: Record<string, string | number>) => string;
  phrase: (phrase: Coded) => string;
  coded: ReturnType<typeof useCoded>;
  localized: (text: Bilingual | string) => string;
}

export function useWords(): Words {
  const locale = useLocale();
  const t = useTranslations();
  const phrase = usePhrase();
  const coded = useCoded();
  const localized = useLocalized();
  return useMemo(
    () => ({ locale, t, phrase, coded, localized }),
    [locale, t, phrase, coded, localized],
  );
}

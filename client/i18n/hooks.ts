import { useLocale, useTranslations } from "next-intl";
import { useCallback } from "react";
import type { MessageKey } from "./keys";
import type { Locale } from "./locale";

export type Bilingual = Readonly<Record<Locale, string>>;

/** A refusal or a phrase: a code that each reader sees in their own language. */
export interface Coded {
  code: string;
  params?: Readonly<Record<string, string | number | Bilingual>>;
}

/** Picks the reader's language from `{ru, en}`; a plain string is returned as it is. */
export function useLocalized(): (text: Bilingual | string) => string {
  const locale = useLocale();
  return useCallback((text) => (typeof text === "string" ? text : text[locale]), [locale]);
}

/** Takes any game's key, as the rules do when they word an entry. */
export function useKeyed(): (
  key: Scope["message"],
  values?: Record<string, string | number>,
) => string {
  const t = useTranslations();
  return useCallback((key, values) => t(key as MessageKey, values), [t]);
}

/** For a code that came with stored data, which no type can vouch for. Null if it has no words. */
export function useCoded(): (namespace: string, coded: Coded) => string | null {
  const t = useTranslations();
  const locale = useLocale();
  return useCallback(
    (namespace, { code, params = {} }) => {
      const key = `${namespace}.${code}` as MessageKey;
      if (!t.has(key)) return null;
      const values = Object.entries(params).map(([name, value]): [string, string | number] => [
        name,
        typeof value === "object" ? value[locale] : value,
      ]);
      return t(key, Object.fromEntries(values));
    },
    [t, locale],
  );
}

function useSentence(namespace: "refusal" | "phrase"): (coded: Coded) => string {
  const t = useTranslations("ui.unknown");
  const worded = useCoded();
  return useCallback(
    (coded) => worded(namespace, coded) ?? t(namespace, { code: coded.code }),
    [t, worded, namespace],
  );
}

export function usePhrase(): (phrase: Coded) => string {
  return useSentence("phrase");
}

export function useRefusal(): (refusal: Coded) => string {
  return useSentence("refusal");
}

import { useLocale, useTranslations } from "next-intl";
import { useCallback } from "react";
import { refusalOf } from "@/client/api/refusal";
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

function useCoded(namespace: "refusal" | "phrase"): (coded: Coded) => string {
  const t = useTranslations();
  const locale = useLocale();
  return useCallback(
    ({ code, params = {} }) => {
      const key = `${namespace}.${code}`;
      if (!t.has(key)) return t(`ui.unknown.${namespace}`, { code });
      const values = Object.entries(params).map(([name, value]): [string, string | number] => [
        name,
        typeof value === "object" ? value[locale] : value,
      ]);
      return t(key, Object.fromEntries(values));
    },
    [t, locale, namespace],
  );
}

export function usePhrase(): (phrase: Coded) => string {
  return useCoded("phrase");
}

export function useRefusal(): (refusal: Coded) => string {
  return useCoded("refusal");
}

/** One sentence for anything that a call to the server threw. */
export function useErrorText(): (error: unknown) => string {
  const refusal = useRefusal();
  const t = useTranslations("ui");
  return useCallback(
    (error) => {
      const refused = refusalOf(error);
      return refused ? refusal(refused) : t("unreachable");
    },
    [refusal, t],
  );
}

import { useLocale } from "next-intl";
import { useMemo } from "react";
import { useCoded, useKeyed, useLocalized, usePhrase } from "@/client/i18n/hooks";
import type { Words } from "@/rules/core/words";

export type { Words };

export function useWords(): Words {
  const locale = useLocale();
  const t = useKeyed();
  const phrase = usePhrase();
  const coded = useCoded();
  const localized = useLocalized();
  return useMemo(
    () => ({ locale, t, phrase, coded, localized }),
    [locale, t, phrase, coded, localized],
  );
}

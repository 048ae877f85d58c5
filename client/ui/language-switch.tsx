"use client";

import { Languages } from "lucide-react";
import { useLocale } from "next-intl";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { Button } from "./button";
import { LOCALE_COOKIE, type Locale } from "@/client/i18n/locale";

export const OWN_NAMES: Record<Locale, string> = { en: "English", ru: "Русский" };
const YEAR_IN_SECONDS = 365 * 24 * 60 * 60;

export function useOtherLanguage(): { locale: Locale; name: string; choose: () => void } {
  const router = useRouter();
  const locale = useLocale() === "ru" ? "en" : "ru";
  function choose(): void {
    document.cookie = `${LOCALE_COOKIE}=${locale}; path=/; max-age=${YEAR_IN_SECONDS}; samesite=lax`;
    router.refresh();
  }
  return { locale, name: OWN_NAMES[locale], choose };
}

export function LanguageSwitch(): ReactNode {
  const { locale, name, choose } = useOtherLanguage();
  return (
    <Button variant="ghost" lang={locale} onClick={choose}>
      <Languages aria-hidden size={18} />
      {name}
    </Button>
  );
}

import { getRequestConfig } from "next-intl/server";
import { cookies, headers } from "next/headers";
import { services } from "./bridge";
import { chooseLocale, LOCALE_COOKIE } from "@/client/i18n/locale";

export default getRequestConfig(async () => {
  const locale = chooseLocale(
    (await cookies()).get(LOCALE_COOKIE)?.value,
    (await headers()).get("accept-language"),
  );
  return { locale, messages: services().messages.catalogue(locale, "core").messages };
});

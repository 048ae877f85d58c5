import { getRequestConfig } from "next-intl/server";
import { cookies, headers } from "next/headers";
import { loadMessages } from "./bridge";
import { chooseLocale, LOCALE_COOKIE } from "@/client/i18n/locale";

export default getRequestConfig(async () => {
  const locale = chooseLocale(
    (await cookies()).get(LOCALE_COOKIE)?.value,
    (await headers()).get("accept-language"),
  );
  // Only the browser knows the reader's zone, so times of day are written by `LocalTime`.
  return { locale, messages: await loadMessages(locale), timeZone: "UTC" };
});

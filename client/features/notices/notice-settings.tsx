"use client";

import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { api } from "@/client/api/client";
import { useLoad } from "@/client/api/use-load";
import { Button } from "@/client/ui/button";
import { ErrorText } from "@/client/ui/fields";
import { ChoicesSection, type Here } from "./choices-section";
import { PushSection } from "./push-section";
import { TelegramSection } from "./telegram-section";

/** A person's own, for all of their tables. `here` is the one that they are at. */
export function NoticeSettings({ here }: { here?: Here }): ReactNode {
  const t = useTranslations();
  const { data, error, reload } = useLoad("notices", () => api.notice.settings.query());
  // A look that fails while the phone is away in Telegram must not take the link off the screen.
  const [settings, setSettings] = useState(data);
  if (data && data !== settings) setSettings(data);
  return (
    <>
      <p className="text-sm text-quiet">{t("notices.intro")}</p>
      <ErrorText>{error}</ErrorText>
      {error && !settings && <Button onClick={reload}>{t("ui.retry")}</Button>}
      {settings && (
        <>
          <PushSection pushKey={settings.pushKey} />
          <TelegramSection telegram={settings.telegram} reload={reload} />
          <ChoicesSection stored={settings.choices} here={here} />
        </>
      )}
    </>
  );
}

import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useMinute } from "@/client/ui/device";
import { LocalTime } from "@/client/ui/local-time";
import type { Wait } from "@/rules/core/waits/wait";

function inOneUnit(minutes: number): [count: number, unit: string] {
  if (minutes < 60) return [minutes, "minute"];
  return minutes < 48 * 60 ? [minutes / 60, "hour"] : [minutes / (24 * 60), "day"];
}

/** "· 3 hr · until 21:40". To whoever must meet a deadline, an age would read as the time left. */
export function WaitAge({ wait: { since, dueAt }, own }: { wait: Wait; own?: true }): ReactNode {
  const t = useTranslations("waits");
  const locale = useLocale();
  const now = useMinute();
  if (now === null) return null;
  const [count, unit] = inOneUnit(Math.round((now - since) / 60_000));
  return (
    <span className="text-xs font-normal text-quiet *:whitespace-nowrap">
      {!(own && dueAt) && (
        <>
          {"· "}
          <time dateTime={new Date(since).toISOString()}>
            {count < 1
              ? t("justNow")
              : Math.floor(count).toLocaleString(locale, { style: "unit", unit })}
          </time>
        </>
      )}
      {dueAt !== undefined && (
        <>
          {" · "}
          <span>
            {t("until")} <LocalTime at={dueAt} />
          </span>
        </>
      )}
    </span>
  );
}

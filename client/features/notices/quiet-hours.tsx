import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { NoticeSettings } from "@/client/api/outputs";
import { Button } from "@/client/ui/button";
import { Checkbox, SelectField } from "@/client/ui/fields";

type Quiet = NoticeSettings["choices"]["quiet"];

const NIGHT = { from: 23 * 60, to: 8 * 60 };
const HALF_HOURS = Array.from({ length: 48 }, (_, index) => index * 30);

function clock(minutes: number): string {
  return [Math.floor(minutes / 60), minutes % 60]
    .map((part) => String(part).padStart(2, "0"))
    .join(":");
}

export function QuietHours({
  quiet,
  onChange,
}: {
  quiet: Quiet;
  onChange: (quiet: Quiet) => void;
}): ReactNode {
  const t = useTranslations("notices.quiet");
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  return (
    <>
      <Checkbox
        label={t("title")}
        hint={t("hint")}
        checked={quiet !== null}
        onChange={(on) => onChange(on ? { ...NIGHT, timeZone } : null)}
      />
      {quiet && (
        <div className="grid grid-cols-2 gap-2 pb-2">
          {(["from", "to"] as const).map((end) => (
            <SelectField
              key={end}
              label={t(end)}
              value={quiet[end]}
              options={[...new Set([...HALF_HOURS, quiet[end]])].map((value) => ({
                value,
                title: clock(value),
                disabled: value === quiet[end === "from" ? "to" : "from"],
              }))}
              onChange={(minutes) => onChange({ ...quiet, [end]: minutes })}
            />
          ))}
          <p className="col-span-2 text-xs text-quiet">{t("zone", { zone: quiet.timeZone })}</p>
          {quiet.timeZone !== timeZone && (
            <Button className="col-span-2" onClick={() => onChange({ ...quiet, timeZone })}>
              {t("useZone", { zone: timeZone })}
            </Button>
          )}
        </div>
      )}
    </>
  );
}

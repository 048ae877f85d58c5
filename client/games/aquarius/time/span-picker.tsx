import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ChoiceGrid } from "@/client/ui/choices";
import { NumberField, SelectField } from "@/client/ui/fields";
import { LONGEST_SPAN, nextMorning, timeIn, YEAR } from "@/rules/aquarius/time/calendar";
import { DAY, HOUR, MINUTE, MONTH, WEEK } from "@/rules/aquarius/time/units";
import type { View } from "@/rules/core/view";

const UNITS = {
  second: 1,
  minute: MINUTE,
  hour: HOUR,
  day: DAY,
  week: WEEK,
  month: MONTH,
  year: YEAR,
};
const PRESETS = [
  "minute",
  "hour",
  "morning",
  "day",
  "week",
  "fortnight",
  "month",
  "year",
  "other",
] as const;
const OWN_UNITS = ["second", "minute", "hour", "day", "week", "month", "year"] as const;

export interface Span {
  preset: (typeof PRESETS)[number];
  amount: number;
  unit: keyof typeof UNITS;
}

export function secondsOf(view: View, { preset, amount, unit }: Span): number {
  if (preset === "morning") return nextMorning(view) - timeIn(view);
  if (preset === "fortnight") return 2 * WEEK;
  return preset === "other"
    ? Math.round(Math.min(LONGEST_SPAN, amount * UNITS[unit]))
    : UNITS[preset];
}

export function SpanPicker({
  span,
  onChange,
}: {
  span: Span;
  onChange: (span: Span) => void;
}): ReactNode {
  const t = useTranslations("time");
  return (
    <>
      <ChoiceGrid
        label={t("howLong")}
        hideLabel
        columns={3}
        className="text-sm"
        options={PRESETS.map((value) => ({ value, title: t(`preset.${value}`) }))}
        value={span.preset}
        onChange={(preset) => onChange({ ...span, preset })}
      />
      {span.preset === "other" && (
        <div className="grid grid-cols-2 gap-2">
          <NumberField
            label={t("amount")}
            min={span.unit === "second" ? 1 : 0.1}
            step={span.unit === "second" ? undefined : "any"}
            max={Math.floor(LONGEST_SPAN / UNITS[span.unit])}
            value={span.amount}
            onChange={(amount) => onChange({ ...span, amount })}
          />
          <SelectField
            label={t("unitLabel")}
            options={OWN_UNITS.map((value) => ({ value, title: t(`unit.${value}`) }))}
            value={span.unit}
            onChange={(unit) => onChange({ ...span, unit })}
          />
        </div>
      )}
    </>
  );
}

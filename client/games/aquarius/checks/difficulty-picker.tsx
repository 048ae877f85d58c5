import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useView } from "@/client/kit/hooks";
import { Segmented } from "@/client/ui/choices";
import { NumberField } from "@/client/ui/fields";
import type { DifficultyTable } from "@/rules/aquarius/checks/tables";
import { rowsOf } from "@/rules/core/rule-tables/lookup";

interface DifficultyPickerProps {
  value: number | null;
  onChange: (difficulty: number) => void;
  /** Allows no difficulty at all. */
  onClear?: () => void;
  min?: number;
  label?: string;
}

/** As many as fit across a phone beside "another". */
const MOST_OFFERED = 5;

/** The campaign's usual difficulties, and a field for any other. */
export function DifficultyPicker({
  value,
  onChange,
  onClear,
  min = 0,
  label,
}: DifficultyPickerProps): ReactNode {
  const t = useTranslations("checks");
  const [typing, setTyping] = useState(false);
  const all = rowsOf<DifficultyTable>(useView(), "difficulties").map(
    ({ difficulty }) => difficulty,
  );
  const usual = [...new Set(all)].filter((each) => each >= min).slice(0, MOST_OFFERED);
  const other = typing || value === null || !usual.includes(value);
  const dots = (
    <>
      <span aria-hidden>…</span>
      <span className="sr-only">{t("another")}</span>
    </>
  );

  function pick(picked: number | "other"): void {
    setTyping(picked === "other");
    if (picked !== "other") onChange(picked);
  }

  return (
    <div className="flex flex-col gap-2">
      <Segmented<number | "other">
        label={label ?? t("difficulty")}
        options={[
          ...usual.map((each) => ({ value: each, title: each })),
          { value: "other", title: dots },
        ]}
        value={other ? "other" : value}
        onChange={pick}
      />
      {other && (
        <NumberField
          label={t("otherDifficulty")}
          hideLabel
          placeholder={onClear ? t("noDifficultyHint") : t("otherDifficulty")}
          value={value}
          onChange={onChange}
          onClear={onClear}
          min={min}
          onFocus={() => setTyping(true)}
          max={1000}
        />
      )}
    </div>
  );
}

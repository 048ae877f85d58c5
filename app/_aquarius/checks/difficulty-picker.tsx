import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useView } from "@/app/_table/hooks";
import { Segmented } from "@/app/_ui/choices";
import { NumberField } from "@/app/_ui/fields";
import type { DifficultyTable } from "@/rules/aquarius/checks/tables";
import { rowsOf } from "@/rules/core/tables/lookup";

interface DifficultyPickerProps {
  value: number | null;
  onChange: (difficulty: number) => void;
  /** Allows no difficulty at all. */
  onClear?: () => void;
  min?: number;
  label?: string;
}

/** The campaign's usual difficulties, and a field for any other. */
export function DifficultyPicker({
  value,
  onChange,
  onClear,
  min = 0,
  label,
}: DifficultyPickerProps): ReactNode {
  const t = useTranslations("checks");
  const rows = rowsOf<DifficultyTable>(useView(), "difficulties");
  const usual = [...new Set(rows.map(({ difficulty }) => difficulty))].filter(
    (each) => each >= min,
  );
  return (
    <div className="flex flex-col gap-2">
      <Segmented
        label={label ?? t("difficulty")}
        options={usual.slice(0, 6).map((each) => ({ value: each, title: each }))}
        value={value}
        onChange={onChange}
      />
      <NumberField
        label={t("otherDifficulty")}
        hideLabel
        placeholder={onClear ? t("noDifficultyHint") : t("otherDifficulty")}
        {...{ value, onChange, onClear, min }}
        max={1000}
      />
    </div>
  );
}

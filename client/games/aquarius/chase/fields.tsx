import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useLocalized } from "@/client/i18n/hooks";
import { useView } from "@/client/kit/hooks";
import { MultiChoiceGrid } from "@/client/ui/choices";
import { Checkbox, NumberField, SelectField } from "@/client/ui/fields";
import { signed } from "@/client/ui/figures";
import { FASTEST, WIDEST_GAP } from "@/rules/aquarius/vehicles/figures";
import type { RoadTable, VehicleTable } from "@/rules/aquarius/vehicles/tables";
import { findRow, rowsOf } from "@/rules/core/rule-tables/lookup";

interface FieldProps<Value> {
  value: Value;
  onChange: (value: Value) => void;
}

export function VehicleField({ value, onChange }: FieldProps<string>): ReactNode {
  const t = useTranslations("chase.setUp");
  const localized = useLocalized();
  const rows = rowsOf<VehicleTable>(useView(), "vehicles");
  const row = rows.find(({ id }) => id === value);
  const facts = row && {
    handling: signed(row.handling),
    average: row.average,
    maximum: row.maximum,
  };
  return (
    <SelectField
      label={t("vehicle")}
      hint={facts && t("vehicleFacts", facts)}
      options={rows.map(({ id, name }) => ({ value: id, title: localized(name) }))}
      value={value}
      onChange={onChange}
    />
  );
}

export function SpeedField({
  vehicle,
  ...field
}: FieldProps<number> & { vehicle: string }): ReactNode {
  const t = useTranslations("chase.setUp");
  const max = findRow<VehicleTable>(useView(), "vehicles", vehicle)?.maximum ?? FASTEST;
  return <NumberField label={t("speed")} min={0} max={max} {...field} />;
}

export function GapField(field: FieldProps<number>): ReactNode {
  const t = useTranslations("chase.setUp");
  return <NumberField label={t("gap")} min={0} max={WIDEST_GAP} {...field} />;
}

export interface Conditions {
  road: string[];
  escapeAt: number;
  askControl: boolean;
}

/** What is the same for every vehicle. */
export function ConditionFields({ value, onChange }: FieldProps<Conditions>): ReactNode {
  const t = useTranslations("chase.setUp");
  const localized = useLocalized();
  const roads = rowsOf<RoadTable>(useView(), "roads");
  return (
    <>
      <MultiChoiceGrid
        label={t("road")}
        className="@lg:[&>div]:grid-cols-3 @3xl:[&>div]:grid-cols-5"
        options={roads.map(({ id, name, dice }) => ({
          value: id,
          title: `${localized(name)} ${signed(dice)}`,
        }))}
        values={value.road}
        onChange={(road) => onChange({ ...value, road })}
      />
      <div className="grid items-end gap-x-4 gap-y-1 @lg:grid-cols-[12rem_1fr]">
        <NumberField
          label={t("escapeAt")}
          min={1}
          max={WIDEST_GAP}
          value={value.escapeAt}
          onChange={(escapeAt) => onChange({ ...value, escapeAt })}
        />
        <Checkbox
          label={t("askControl")}
          hint={t("askControlHint")}
          checked={value.askControl}
          onChange={(askControl) => onChange({ ...value, askControl })}
        />
      </div>
    </>
  );
}

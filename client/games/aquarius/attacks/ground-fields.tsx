import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useLocalized } from "@/client/i18n/hooks";
import { useView } from "@/client/kit/hooks";
import { NumberField, SelectField } from "@/client/ui/fields";
import { signed } from "@/client/ui/figures";
import type { CoverTable } from "@/rules/aquarius/arms/target-tables";
import { FARTHEST } from "@/rules/aquarius/positions/spot";
import { rowsOf } from "@/rules/core/rule-tables/lookup";

interface CoverSelectProps {
  label: string;
  hideLabel?: boolean;
  value: string;
  onChange: (cover: string) => void;
  /** The title of a first option, whose value is empty. */
  unset?: string;
}

export function CoverSelect({ unset, ...field }: CoverSelectProps): ReactNode {
  const localized = useLocalized();
  const options = rowsOf<CoverTable>(useView(), "cover").map(({ id, name, dice }) => ({
    value: id,
    title: dice === 0 ? localized(name) : `${localized(name)} ${signed(-dice)}`,
  }));
  return (
    <SelectField {...field} options={unset ? [{ value: "", title: unset }, ...options] : options} />
  );
}

export function MetresField(props: Parameters<typeof NumberField>[0]): ReactNode {
  return <NumberField min={0} max={FARTHEST} step="any" {...props} />;
}

export interface Ground {
  metres: number;
  cover: string;
}

export function GroundFields({
  ground,
  onChange,
}: {
  ground: Ground;
  onChange: (ground: Ground) => void;
}): ReactNode {
  const t = useTranslations("attacks");
  const { metres, cover } = ground;
  return (
    <div className="grid grid-cols-2 gap-2">
      <MetresField
        label={t("distance")}
        value={metres}
        onChange={(value) => onChange({ cover, metres: value })}
      />
      <CoverSelect
        label={t("cover")}
        value={cover}
        onChange={(value) => onChange({ metres, cover: value })}
      />
    </div>
  );
}

import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useLocalized } from "@/client/i18n/hooks";
import { useView } from "@/client/kit/hooks";
import { Checkbox, NumberField, SelectField } from "@/client/ui/fields";
import { Stepper } from "@/client/ui/stepper";
import type { SizeTable } from "@/rules/aquarius/arms/target-tables";
import { HIGHEST_LEVEL } from "@/rules/aquarius/characters/attributes";
import { isPsychic } from "@/rules/aquarius/characters/figures";
import type { Sheet } from "@/rules/aquarius/characters/sheet";
import { pyramidIn, type WoundRow } from "@/rules/aquarius/wounds/pyramid";
import { rowsOf } from "@/rules/core/rule-tables/lookup";
import { Pyramid } from "../../wounds/pyramid";
import type { PartProps } from "../builder/level-steppers";

const LIVES: Sheet["life"][] = ["alive", "dead", "zombie", "ghost"];
const COUNTERS = ["luck", "confidence", "fatigue"] as const;
const AWARENESS: Sheet["awareness"][] = ["awake", "asleep", "unconscious"];

function WoundFields({ value: { wounds }, onChange }: PartProps<"wounds">): ReactNode {
  const t = useTranslations();
  const tiers = pyramidIn(useView());
  const [burn, setBurn] = useState(false);
  const [added, setAdded] = useState(0);

  function set(row: WoundRow, count: number): void {
    const held = wounds.filter((wound) => wound.row === row);
    const fresh = { id: `new-${added}`, row, burn };
    setAdded(added + 1);
    onChange({
      wounds:
        count > held.length ? [...wounds, fresh] : wounds.filter((wound) => wound !== held.at(-1)),
    });
  }

  return (
    <>
      <div className="flex items-center justify-between gap-3">
        <Checkbox label={t("editor.burns")} checked={burn} onChange={setBurn} />
        <Pyramid wounds={wounds} />
      </div>
      {tiers.map(({ id, circles }) => (
        <Stepper
          key={id}
          label={t(`editor.rows.${id}`)}
          value={wounds.filter(({ row }) => row === id).length}
          onChange={(count) => set(id, count)}
          min={0}
          max={circles}
        />
      ))}
    </>
  );
}

type Fields =
  | "wounds"
  | "life"
  | "awareness"
  | "helpless"
  | "fatigue"
  | "luck"
  | "confidence"
  | "xp"
  | "size"
  | "skills";

export function ConditionFields({ value, onChange }: PartProps<Fields>): ReactNode {
  const t = useTranslations();
  const localized = useLocalized();
  const sizes = rowsOf<SizeTable>(useView(), "sizes");
  return (
    <>
      <WoundFields value={value} onChange={onChange} />
      <div className="grid grid-cols-2 gap-2">
        <SelectField
          label={t("editor.field.life")}
          value={value.life}
          onChange={(life) => onChange({ life })}
          options={LIVES.map((life) => ({ value: life, title: t(`wounds.life.${life}`) }))}
        />
        <SelectField
          label={t("editor.field.awareness")}
          value={value.awareness}
          onChange={(awareness) => onChange({ awareness })}
          options={AWARENESS.map((state) => ({
            value: state,
            title: t(`wounds.awareness.${state}`),
          }))}
        />
      </div>
      <Checkbox
        label={t("editor.field.helpless")}
        checked={value.helpless}
        onChange={(helpless) => onChange({ helpless })}
      />
      {COUNTERS.filter((field) => field !== "confidence" || isPsychic(value)).map((field) => (
        <Stepper
          key={field}
          label={t(`editor.field.${field}`)}
          value={value[field]}
          onChange={(count) => onChange({ [field]: count })}
          min={0}
          max={Math.max(HIGHEST_LEVEL, value[field])}
        />
      ))}
      <SelectField
        label={t("editor.field.size")}
        value={value.size ?? ""}
        onChange={(size) => onChange({ size: size || null })}
        options={[
          { value: "", title: t("editor.personSized") },
          ...sizes.map(({ id, name }) => ({ value: id, title: localized(name) })),
        ]}
      />
      <NumberField
        label={t("editor.field.xp")}
        value={value.xp}
        onChange={(xp) => onChange({ xp })}
        min={0}
        max={1_000_000}
      />
    </>
  );
}

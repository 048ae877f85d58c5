import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { ProgressBar } from "@/app/_ui/bars";
import { Button } from "@/app/_ui/button";
import { NumberField, TextField } from "@/app/_ui/fields";
import { LIMITS } from "@/rules/core/limits";
import { MOST } from "@/rules/zone/characters/bounds";
import type { Load } from "@/rules/zone/characters/load";
import type { Item } from "@/rules/zone/characters/sheet";

const KILO = 1000;

export function Weight({ grams }: { grams: number }): ReactNode {
  const t = useTranslations("sheet");
  return (
    grams > 0 && (
      <span className="shrink-0 text-xs text-quiet">{t("kilos", { kilos: grams / KILO })}</span>
    )
  );
}

export function WeightField({
  grams,
  onChange,
}: {
  grams: number;
  onChange: (grams: number) => void;
}): ReactNode {
  const t = useTranslations("sheet");
  return (
    <NumberField
      label={t("weight")}
      min={0}
      max={MOST.grams / KILO}
      step="any"
      value={grams / KILO || null}
      onChange={(kilos) => onChange(Math.round(kilos * KILO))}
      onClear={() => onChange(0)}
    />
  );
}

export function LoadBar({ load: { grams, limit } }: { load: Load }): ReactNode {
  const t = useTranslations("sheet");
  const over = grams > limit;
  const text = t("loadOf", { kilos: grams / KILO, limit: limit / KILO });
  return (
    <ProgressBar
      label={over ? t("overloaded") : t("load")}
      value={grams}
      max={limit}
      text={text}
      tone={over ? "harm" : "good"}
    />
  );
}

type NewItem = Pick<Item, "name" | "grams">;

/** `onAdd` says whether the item was taken, and so whether the fields can be cleared. */
export function AddItem({
  onAdd,
  busy,
}: {
  onAdd: (item: NewItem) => Promise<boolean>;
  busy?: boolean;
}): ReactNode {
  const t = useTranslations();
  const [item, setItem] = useState<NewItem>({ name: "", grams: 0 });
  return (
    <form
      className="grid grid-cols-[1fr_4.5rem_auto] items-end gap-2"
      onSubmit={(event) => {
        event.preventDefault();
        void onAdd({ ...item, name: item.name.trim() }).then(
          (done) => done && setItem({ name: "", grams: 0 }),
        );
      }}
    >
      <TextField
        label={t("sheet.item")}
        maxLength={LIMITS.name}
        value={item.name}
        onChange={(name) => setItem({ ...item, name })}
      />
      <WeightField grams={item.grams} onChange={(grams) => setItem({ ...item, grams })} />
      <Button type="submit" busy={busy} disabled={!item.name.trim()}>
        {t("ui.add")}
      </Button>
    </form>
  );
}

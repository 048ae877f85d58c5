import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ProgressBar } from "@/client/ui/bars";
import type { Load } from "@/rules/zone/finds/load";

const KILO = 1000;

export function Weight({ grams }: { grams: number }): ReactNode {
  const t = useTranslations("things");
  return (
    grams > 0 && (
      <span className="shrink-0 text-xs whitespace-nowrap text-quiet">
        {t("kilos", { kilos: grams / KILO })}
      </span>
    )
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

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useView } from "@/client/kit/hooks";
import { PackLines } from "@/client/kit/things/pack-lines";
import { ThingsButton } from "@/client/kit/things/things-button";
import { Panel } from "@/client/ui/card";
import type { Sheet } from "@/rules/zone/characters/sheet";
import { loadOf } from "@/rules/zone/finds/load";
import type { FigureProps } from "../props";
import { LoadBar } from "./weight";

export function Belongings({ character, sheet }: FigureProps & { sheet: Sheet }): ReactNode {
  const t = useTranslations("sheet");
  const load = loadOf(useView(), sheet, character.id);
  return (
    <Panel title={t("belongings")} className="break-inside-avoid">
      {sheet.items.length === 0 && <p className="text-quiet">{t("noItems")}</p>}
      <PackLines pockets={sheet} />
      <LoadBar load={load} />
      <ThingsButton ruling character={character} />
    </Panel>
  );
}

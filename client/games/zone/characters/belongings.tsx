import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useView } from "@/client/kit/hooks";
import { lazily } from "@/client/kit/slots/slots";
import { Chip } from "@/client/ui/chip";
import { loadOf } from "@/rules/zone/finds/load";
import type { SheetProps } from "../props";
import { SheetPanel } from "./sheet-panel";
import { LoadBar, Weight } from "./weight";

const ItemEditor = lazily(async () => (await import("./item-editor")).ItemEditor);

export function Belongings({ characterId, sheet }: SheetProps): ReactNode {
  const t = useTranslations("sheet");
  const load = loadOf(useView(), sheet, characterId);
  return (
    <SheetPanel
      open
      title={t("belongings")}
      editor={<ItemEditor characterId={characterId} sheet={sheet} />}
    >
      {sheet.items.length === 0 && <p className="text-quiet">{t("noItems")}</p>}
      <ul className="flex flex-col gap-1 empty:hidden">
        {sheet.items.map(({ id, name, grams, broken }) => (
          <li key={id} className="flex items-baseline justify-between gap-2">
            <span className="min-w-0">
              {name} {broken && <Chip tone="harm">{t("broken")}</Chip>}
            </span>
            <Weight grams={grams} />
          </li>
        ))}
      </ul>
      <LoadBar load={load} />
    </SheetPanel>
  );
}

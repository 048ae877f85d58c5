import type { ReactNode } from "react";
import { useView } from "@/client/kit/hooks";
import { useWords } from "@/client/kit/words";
import { armOf } from "@/rules/zone/characters/arms";
import type { FigureProps } from "../props";

export function InHand({ character: { sheet } }: FigureProps): ReactNode {
  const { t, localized } = useWords();
  const view = useView();
  if (!sheet?.drawn) return null;
  const { name, magazine, loaded, broken } = armOf(view, sheet, sheet.drawn);
  const stock = magazine !== null && `${loaded}/${magazine}`;
  return (
    <span className={broken || (stock && loaded === 0) ? "text-harm" : undefined}>
      {localized(name)} {broken ? `· ${t("sheet.broken")}` : stock}
    </span>
  );
}

import type { ReactNode } from "react";
import { useLocalized } from "@/app/_i18n/hooks";
import { useView } from "@/app/_table/hooks";
import { armOf } from "@/rules/zone/attacks/arms";
import type { FigureProps } from "../props";

export function InHand({ character: { sheet } }: FigureProps): ReactNode {
  const localized = useLocalized();
  const view = useView();
  if (!sheet?.drawn) return null;
  const { name, magazine, loaded } = armOf(view, sheet, sheet.drawn);
  return (
    <span className={magazine !== null && loaded === 0 ? "text-harm" : undefined}>
      {localized(name)} {magazine !== null && `${loaded}/${magazine}`}
    </span>
  );
}

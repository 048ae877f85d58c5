import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { CharacterProps } from "@/client/kit/slots/slots";
import type { FigureView } from "@/rules/aquarius/characters/sheet";

export function ConfidencePoints({ character: { sheet } }: CharacterProps<FigureView>): ReactNode {
  const t = useTranslations("psychic");
  if (!sheet) return null;
  return (
    <span className="whitespace-nowrap">
      {t("points", { left: sheet.confidence, most: sheet.attributes.confidence })}
    </span>
  );
}

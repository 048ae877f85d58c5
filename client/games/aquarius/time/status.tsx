import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { CharacterProps } from "@/client/kit/slots/slots";
import type { FigureView } from "@/rules/aquarius/characters/sheet";

const PLIGHTS = ["dying", "stable", "fire", "acid"] as const;

export function plightsOf({ outward }: FigureView): (typeof PLIGHTS)[number][] {
  return PLIGHTS.filter((plight) => outward[plight]);
}

export function Plights({ character }: CharacterProps<FigureView>): ReactNode {
  const t = useTranslations("time.plight");
  const plights = plightsOf(character);
  return (
    <span className={plights.join() === "stable" ? "text-good" : "font-bold text-harm"}>
      {plights.map((plight) => t(plight)).join(", ")}
    </span>
  );
}

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { CommandButton } from "@/client/kit/command-button";
import { cardClass } from "@/client/ui/card";
import type { FigureProps } from "../props";

/** Outside a fight, where standing up costs nothing. */
export function Prone({ character: { id: characterId } }: FigureProps): ReactNode {
  const t = useTranslations();
  return (
    <div className={`${cardClass("plain")} flex items-center justify-between gap-2`}>
      <p className="font-bold text-amber">{t("wounds.lying")}</p>
      <CommandButton command={{ type: "turn.act", characterId, deed: "stand-up" }}>
        {t("fight.deed.stand")}
      </CommandButton>
    </div>
  );
}

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Caption } from "@/client/kit/map/caption";
import { Measure } from "@/client/kit/map/measure";
import { Ring } from "@/client/kit/map/ring";
import { useFromView } from "@/client/kit/hooks";
import { blastRadius } from "@/rules/aquarius/grenades/blast-geometry";
import type { Grenades } from "@/rules/aquarius/grenades/grenade";

/** Where each grenade was aimed, where it fell, and its rings of damage. */
export function Blasts({ mapId }: { mapId: string }): ReactNode {
  const t = useTranslations("onMap");
  const grenades = useFromView((view) => view.all<Grenades>("grenade"));
  return grenades.map(({ id, charge, aim, landing, scatter, live }) => {
    if (landing?.mapId !== mapId) return null;
    const radii = charge.radii.filter((metres) => metres <= blastRadius(charge));
    return (
      <g key={id} opacity={live ? 1 : 0.7}>
        {radii.map((metres, ring) => (
          <Ring
            key={metres}
            centre={landing}
            metres={metres}
            ink="harm"
            label={t("blastDice", { dice: charge.damage[ring] ?? 0 })}
          />
        ))}
        {aim && scatter && <Measure from={aim} to={landing} ink="harm" />}
        <Caption at={landing}>{t(live ? "liveGrenade" : "blast")}</Caption>
      </g>
    );
  });
}

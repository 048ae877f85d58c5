import { clsx } from "clsx";
import { Crosshair, Shield } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useFromView } from "@/client/kit/hooks";
import type { Fighter } from "@/rules/zone/fight/fight";
import { fighterIn, fightIn } from "@/rules/zone/fight/lookup";
import type { FigureProps } from "../props";

const TOKENS = [
  ["attack", Crosshair],
  ["action", Shield],
] as const;

/** Two dots, one above the other. */
const IN_NARROW_ROW = "@max-[11rem]:flex-col @max-[11rem]:gap-px @max-[11rem]:*:size-3";

/** A round's one attack, and its one action or defence. A spent token is an empty dashed ring. */
export function Tokens({ fighter, named }: { fighter: Fighter; named?: boolean }): ReactNode {
  const t = useTranslations("fight.token");
  return (
    <span className={clsx("inline-flex shrink-0 gap-1 align-middle", !named && IN_NARROW_ROW)}>
      {TOKENS.map(([token, Icon]) => {
        const label = t(fighter[token] ? "held" : "spent", { token: t(token) });
        return (
          <span
            key={token}
            role="img"
            aria-label={label}
            title={label}
            className={clsx(
              "inline-flex items-center justify-center gap-1 rounded-full border text-xs transition",
              named ? "h-6 px-2 font-medium" : "size-5",
              fighter[token]
                ? "border-amber-fill bg-amber-fill text-ink"
                : "border-dashed border-edge text-quiet line-through",
            )}
          >
            <Icon
              aria-hidden
              size={12}
              strokeWidth={2.5}
              className={clsx(!fighter[token] && "opacity-50")}
            />
            {named && t(token)}
          </span>
        );
      })}
    </span>
  );
}

export function OwnTokens({ character }: FigureProps): ReactNode {
  const fighter = useFromView((view) => fighterIn(view, character.id));
  return fighter && character.outward.condition === "able" && <Tokens fighter={fighter} />;
}

/** A word or two on how a character stands in the fight. */
export function Standing({ character: { id, outward } }: FigureProps): ReactNode {
  const t = useTranslations();
  const prey = useFromView((view) => fightIn(view)?.preyId === id);
  return (
    <>
      {prey && <span className="text-harm">{t("fight.prey")}</span>}
      {outward.prone && <span className="text-amber">{t("wounds.prone")}</span>}
    </>
  );
}

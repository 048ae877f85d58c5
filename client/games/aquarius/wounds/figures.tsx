import { clsx } from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useFromView } from "@/client/kit/hooks";
import type { CharacterProps } from "@/client/kit/slots/slots";
import { signed } from "@/client/ui/figures";
import type { FigureView } from "@/rules/aquarius/characters/sheet";
import { pyramidIn, woundPenalty } from "@/rules/aquarius/wounds/pyramid";
import { Pyramid } from "./pyramid";

function usePenalty({ outward, sheet }: FigureView): number {
  const wounded = useFromView((view) => woundPenalty(pyramidIn(view), outward.wounds));
  return wounded - (sheet?.fatigue ?? 0);
}

export function PinnedPyramid({ character }: CharacterProps<FigureView>): ReactNode {
  const t = useTranslations("wounds");
  const penalty = usePenalty(character);
  return (
    <span className="flex items-center gap-2">
      {penalty < 0 && (
        <strong className="text-harm" title={t("penalty", { dice: -penalty })}>
          {signed(penalty)}
        </strong>
      )}
      <Pyramid wounds={character.outward.wounds} className="h-11" />
    </span>
  );
}

export function CardPyramid({ character }: CharacterProps<FigureView>): ReactNode {
  const t = useTranslations("wounds");
  const penalty = usePenalty(character);
  const dead = character.outward.life === "dead";
  return (
    <span className="flex flex-col items-center gap-1">
      <Pyramid wounds={character.outward.wounds} />
      <span
        className={clsx(
          "text-xs whitespace-nowrap",
          dead || penalty < 0 ? "text-harm" : "text-quiet",
        )}
      >
        {dead ? t("life.dead") : t("penalty", { dice: Math.abs(penalty) })}
      </span>
    </span>
  );
}

/** For a fighter's row, where an empty pyramid would only take the name's room. */
export function RowPyramid({ character }: CharacterProps<FigureView>): ReactNode {
  const penalty = usePenalty(character);
  const { wounds, life } = character.outward;
  if (life === "dead") return null;
  return (
    <>
      {penalty < 0 && <strong className="text-harm @max-3xs:hidden">{signed(penalty)}</strong>}
      {wounds.length > 0 && <Pyramid wounds={wounds} className="h-6" />}
    </>
  );
}

export function hasState({ outward }: FigureView): boolean {
  return outward.life !== "alive" || outward.awareness !== "awake" || outward.helpless;
}

/** Anything but alive, awake and free. */
export function State({ character: { outward } }: CharacterProps<FigureView>): ReactNode {
  const t = useTranslations("wounds");
  const words = [
    outward.life !== "alive" && t(`life.${outward.life}`),
    outward.life !== "dead" && outward.awareness !== "awake" && t(`awareness.${outward.awareness}`),
    outward.life !== "dead" && outward.helpless && t("helpless"),
  ];
  return <span className="text-harm">{words.filter(Boolean).join(", ")}</span>;
}

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { CharacterProps } from "@/client/kit/slots/slots";
import type { FigureView } from "@/rules/aquarius/characters/sheet";

const MOST_DRAWN = 6;

export function LuckMarks({ character }: CharacterProps<FigureView>): ReactNode {
  const t = useTranslations("checks");
  if (!character.outward.luck) return null;
  const { left, most } = character.outward.luck;
  const marks = Math.max(left, most);
  return (
    <span
      role="img"
      aria-label={t("luckLeft", { left, most })}
      className="inline-flex items-center gap-0.5 text-amber"
    >
      <span className="mr-0.5">{t("luck")}</span>
      {marks > MOST_DRAWN
        ? `${left}/${most}`
        : Array.from({ length: marks }, (_, index) => (
            <svg key={index} viewBox="0 0 10 10" className="size-2.5 stroke-current">
              <path d="M5 .7 9.3 5 5 9.3 .7 5Z" fill={index < left ? "currentColor" : "none"} />
            </svg>
          ))}
    </span>
  );
}

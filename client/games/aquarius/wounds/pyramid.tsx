import { clsx } from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useLocalized } from "@/client/i18n/hooks";
import { useView } from "@/client/kit/hooks";
import type { OutwardCondition } from "@/rules/aquarius/wounds/condition";
import { pyramidIn } from "@/rules/aquarius/wounds/pyramid";

type Wounds = OutwardCondition["wounds"];

const CELL = 14;
const RADIUS = 5.6;
const ARM = 2.6;

function Circle({ x, y, wound }: { x: number; y: number; wound?: Wounds[number] }): ReactNode {
  if (!wound) return <circle cx={x} cy={y} r={RADIUS} className="fill-none stroke-quiet/70" />;
  if (!wound.burn) return <circle cx={x} cy={y} r={RADIUS} className="fill-harm stroke-harm" />;
  const cross = `M${x - ARM} ${y - ARM}l${2 * ARM} ${2 * ARM}m0 ${-2 * ARM}l${-2 * ARM} ${2 * ARM}`;
  return (
    <g className="fill-none stroke-harm" strokeWidth={1.3}>
      <circle cx={x} cy={y} r={RADIUS} />
      <path d={cross} />
    </g>
  );
}

/** Scratches at the base, the mortal wound at the tip; burns are crosses. Size it by its height. */
export function Pyramid({ wounds, className }: { wounds: Wounds; className?: string }): ReactNode {
  const t = useTranslations("wounds");
  const localized = useLocalized();
  const tiers = pyramidIn(useView()).map((tier) => ({
    ...tier,
    held: wounds.filter(({ row }) => row === tier.id),
  }));
  const width = CELL * Math.max(...tiers.map(({ circles }) => circles));
  const filled = tiers
    .filter(({ held }) => held.length > 0)
    .map(({ name, held, circles }) =>
      t("filled", { row: localized(name), count: held.length, circles }),
    );
  return (
    <svg
      role="img"
      aria-label={filled.length > 0 ? t("pyramid", { rows: filled.join(", ") }) : t("unhurt")}
      viewBox={`0 0 ${width} ${13 * tiers.length + 1}`}
      className={clsx("w-auto shrink-0", className ?? "h-13")}
    >
      {tiers
        .toReversed()
        .map(({ id, circles, held }, line) =>
          Array.from({ length: circles }, (_, index) => (
            <Circle
              key={`${id}-${index}`}
              x={(width - circles * CELL) / 2 + (index + 0.5) * CELL}
              y={7 + 13 * line}
              wound={held[index]}
            />
          )),
        )}
    </svg>
  );
}

import { clsx } from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useView } from "@/client/kit/hooks";
import { percent } from "@/client/ui/figures";
import type { Part } from "@/rules/aquarius/checks/pool";
import { type Outcome, outcomeOdds, OUTCOMES } from "@/rules/aquarius/supernatural/disharmony";
import type { Rite } from "@/rules/aquarius/supernatural/rite";

const FILLS: Record<Outcome, string> = {
  clean: "bg-good",
  tainted: "bg-amber-fill",
  fizzle: "bg-quiet",
  backfire: "bg-harm",
};

/** The exact chance of each way that a ritual can end. */
export function Outcomes({
  rite,
  parts,
}: {
  rite: Pick<Rite, "ritual" | "steps">;
  parts: Part[];
}): ReactNode {
  const t = useTranslations("rituals");
  const odds = outcomeOdds(useView(), parts, rite);
  return (
    <div className="flex min-w-0 flex-1 flex-col gap-1.5">
      <ul aria-label={t("outcomes")} className="text-xs">
        {OUTCOMES.map((outcome) => (
          <li
            key={outcome}
            className={clsx("flex items-center gap-1.5 py-px", odds[outcome] === 0 && "text-quiet")}
          >
            <span className={clsx("size-2 shrink-0 rounded-full", FILLS[outcome])} />
            <span className="min-w-0 flex-1">{t(`outcome.${outcome}`)}</span>{" "}
            <strong className="text-sm">{percent(odds[outcome])}</strong>
          </li>
        ))}
      </ul>
      <div className="flex h-2 overflow-hidden rounded-full bg-line">
        {OUTCOMES.map((outcome) => (
          <div
            key={outcome}
            className={clsx("transition-[width] duration-500", FILLS[outcome])}
            style={{ width: `${odds[outcome] * 100}%` }}
          />
        ))}
      </div>
    </div>
  );
}

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useView } from "@/client/kit/hooks";
import { OddsBar } from "@/client/ui/bars";
import { Card } from "@/client/ui/card";
import { chanceOf, type Part, poolSize } from "@/rules/aquarius/checks/pool";
import { PoolChips } from "./pool-chips";

interface PoolPreviewProps {
  parts: readonly Part[];
  /** Null shows no odds: it is secret, or there is none. */
  difficulty: number | null;
  /** Said in place of a difficulty: "a secret difficulty", "the guard". */
  against?: string;
  /** For odds that are not against a difficulty. */
  chance?: number | null;
  children?: ReactNode;
}

/** A pool before it is rolled: its parts, its size and its exact chance. */
export function PoolPreview({
  parts,
  difficulty,
  against,
  chance,
  children,
}: PoolPreviewProps): ReactNode {
  const t = useTranslations("checks");
  const view = useView();
  const odds = chance ?? (difficulty === null ? null : chanceOf(view, parts, difficulty));
  return (
    <Card className="flex flex-col gap-2">
      <PoolChips parts={parts} />
      <p className="flex flex-wrap items-baseline gap-x-2">
        <strong className="text-2xl font-extrabold">{poolSize(view, parts)}d6</strong>{" "}
        {(difficulty !== null || against) && <span className="text-quiet">{t("against")}</span>}{" "}
        {against && <span className="text-quiet">{against}</span>}
        {!against && <strong className="text-2xl font-extrabold">{difficulty}</strong>}
      </p>
      {odds !== null && <OddsBar label={t("chance")} chance={odds} />}
      {children}
    </Card>
  );
}

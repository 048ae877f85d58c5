import { useTranslations } from "next-intl";
import { type ReactNode, Suspense } from "react";
import { useView } from "@/client/kit/hooks";
import { lazily } from "@/client/kit/slots/slots";
import { Panel } from "@/client/ui/card";
import { Chip } from "@/client/ui/chip";
import { chaseIn } from "@/rules/aquarius/vehicles/lane";
import { roadParts } from "@/rules/aquarius/chase/manoeuvre";
import { fightIn } from "@/rules/aquarius/rounds/order";
import { PoolChips } from "../checks/pool-chips";
import { vantageIn } from "./crew";
import { Lane } from "./lane";
import { Readings } from "./readings";

const GmMenu = lazily(async () => (await import("./gm-controls")).GmMenu);
const Aftermath = lazily(async () => (await import("./gm-controls")).Aftermath);

/** When `brief`, a chase that is over shows its outcome alone. */
export function ChasePanel({ brief }: { brief?: boolean }): ReactNode {
  const t = useTranslations("chase");
  const view = useView();
  const chase = chaseIn(view);
  if (!chase) return null;
  const { outcome } = chase;
  const vantage = vantageIn(view, chase);
  const gm = view.viewer.role === "gm";
  const whole = outcome === null || !brief;
  const aside = outcome === null && (
    <>
      <Chip>{t("round", { round: fightIn(view)?.round ?? 1 })}</Chip>
      <PoolChips parts={roadParts(view, chase)} />
      <Suspense>{gm && <GmMenu chase={chase} />}</Suspense>
    </>
  );
  return (
    <Panel
      title={chase.title || t("title")}
      aside={aside}
      className="@container short:gap-1 short:py-2"
    >
      {whole && <Lane chase={chase} vantage={vantage} />}
      {outcome !== null && (
        <div className="flex flex-wrap items-center justify-between gap-2">
          <p className="font-serif text-2xl font-bold text-amber">{t("outcome", { outcome })}</p>
          <Suspense>{gm && <Aftermath chase={chase} />}</Suspense>
        </div>
      )}
      {whole && <Readings chase={chase} vantage={vantage} />}
    </Panel>
  );
}

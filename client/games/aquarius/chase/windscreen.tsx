import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useWide } from "@/client/ui/device";
import { Heading, ScreenTitle } from "@/client/ui/headings";
import { Name } from "@/client/ui/name";
import { isQuarry, onTheTail } from "@/rules/aquarius/vehicles/lane";
import type { Wheel } from "@/rules/aquarius/chase/options";
import type { Part } from "@/rules/aquarius/checks/pool";
import { fightIn } from "@/rules/aquarius/rounds/order";
import { PoolChips } from "../checks/pool-chips";
import { Lane } from "./lane";

interface WindscreenProps {
  wheel: Wheel;
  title: string;
  parts: Part[];
}

/** The top of a driver's screen. The lane is left out where the scene shows it already. */
export function Windscreen({
  wheel: { view, chase, car },
  title,
  parts,
}: WindscreenProps): ReactNode {
  const t = useTranslations("chase");
  const wide = useWide();
  const rival = isQuarry(car) ? onTheTail(chase)[0] : chase.quarry;
  const b = (text: ReactNode): ReactNode => <strong>{text}</strong>;
  if (view.viewer.role === "gm") {
    return (
      <div className="flex flex-wrap items-center justify-between gap-x-3 gap-y-1">
        <Heading size="small">
          <Name>{title}</Name>
        </Heading>
        <PoolChips parts={parts} />
      </div>
    );
  }
  return (
    <>
      <ScreenTitle eyebrow={t("eyebrow", { round: fightIn(view)?.round ?? 1 })}>
        {title}
      </ScreenTitle>
      {!wide && <Lane chase={chase} vantage={car} />}
      <p className="flex justify-between gap-3">
        <span>{t.rich("ownSpeed", { speed: car.speed, b })}</span>{" "}
        <span>{t.rich("theirSpeed", { speed: rival?.speed ?? 0, b })}</span>
      </p>
      <PoolChips parts={parts} />
    </>
  );
}

import { clsx } from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useLocalized } from "@/client/i18n/hooks";
import { useView } from "@/client/kit/hooks";
import { Chip, Chips } from "@/client/ui/chip";
import { Name } from "@/client/ui/name";
import { isQuarry, vehicleOf } from "@/rules/aquarius/vehicles/lane";
import { gapAt } from "@/rules/aquarius/chase/options";
import type { CarView, ChaseView } from "@/rules/aquarius/vehicles/record";
import { driverOf, paintOf } from "./crew";
import { GapChart } from "./gap-chart";

function Tile({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div
      role="group"
      aria-label={label}
      className="flex min-w-0 flex-1 basis-[34%] flex-col justify-between rounded-xl border px-2 py-1.5 @lg:basis-[21%] @2xl:px-3"
    >
      {children}
    </div>
  );
}

function Figure({
  value,
  unit,
  children,
}: {
  value: number;
  unit: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <p className="text-sm">
      <strong className="text-2xl font-extrabold">{value}</strong> {unit} {children}
    </p>
  );
}

export function useRoleName(): (chase: ChaseView, car: CarView) => string {
  const t = useTranslations("chase");
  return ({ pursuers }, car) =>
    isQuarry(car) ? t("quarry") : t("pursuer", { place: pursuers.length > 1 ? car.place : 0 });
}

function CarTile({ chase, car }: { chase: ChaseView; car: CarView }): ReactNode {
  const t = useTranslations("chase");
  const view = useView();
  const localized = useLocalized();
  const role = useRoleName()(chase, car);
  const change = car.speed - car.speedBefore;
  const { name, kind } = vehicleOf(view, car);
  const showsGap = chase.pursuers.length > 1 && !isQuarry(car) && !car.lost;
  return (
    <Tile label={role}>
      <p className="text-xs text-quiet">
        <span className="flex items-center">
          <span
            className="mr-1 size-2 shrink-0 rounded-full"
            style={{ background: paintOf(view, car) }}
          />
          {role}
        </span>
        <Name>{driverOf(view, car)?.name ?? ""}</Name>{" "}
        <span className="block truncate">{localized(name)}</span>
      </p>
      <Figure value={car.speed} unit={t("kmh")}>
        {change !== 0 && (
          <span className={clsx("whitespace-nowrap", change > 0 ? "text-good" : "text-harm")}>
            {change > 0 ? "▲" : "▼"} {Math.abs(change)}
          </span>
        )}
      </Figure>
      <Chips>
        {showsGap && <Chip tone="amber">{t("behind", { metres: car.gap })}</Chip>}
        {car.lost && <Chip tone="harm">{t("lost")}</Chip>}
        {car.crashed && <Chip tone="harm">{t("crashed", { kind: kind ?? "" })}</Chip>}
        {car.burstTyres > 0 && (
          <Chip tone="harm">{t("burstTyres", { count: car.burstTyres })}</Chip>
        )}
      </Chips>
    </Tile>
  );
}

/** Under the lane: each vehicle's speed, where the gap is heading, and where it has been. */
export function Readings({ chase, vantage }: { chase: ChaseView; vantage: CarView }): ReactNode {
  const t = useTranslations("chase");
  const { quarry, pursuers, outcome } = chase;
  return (
    <div className="flex flex-wrap gap-2">
      {[...pursuers, quarry].map((car) => (
        <CarTile key={car.id} chase={chase} car={car} />
      ))}
      {outcome === null && (
        <Tile label={t("forecast")}>
          <p className="text-xs text-quiet">{t("forecast")}</p>
          <Figure value={gapAt(chase, vantage, vantage.speed)} unit={t("m")} />
        </Tile>
      )}
      <Tile label={t("chart")}>
        <p className="text-xs text-quiet">{t("chart")}</p>
        <GapChart chase={chase} />
      </Tile>
    </div>
  );
}

import { clsx } from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useView } from "@/client/kit/hooks";
import { gapAfter, isQuarry, onTheTail, vehicleOf } from "@/rules/aquarius/vehicles/lane";
import type { CarView, ChaseView } from "@/rules/aquarius/vehicles/record";
import { paintOf } from "./crew";
import styles from "./lane.module.css";
import { VehicleShape } from "./vehicle-shape";

const GLIDE = "transition-[left,top,width,rotate,opacity] duration-1000 ease-in-out";
const ROW_PX = 28;
/** Closer than this share of the lane, two vehicles are drawn side by side. */
const ABREAST = 0.18;

function percentOf(share: number): string {
  return `${share * 100}%`;
}

/** Round figures, four or five of them. */
function marksUpTo(most: number): number[] {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(most / 5)));
  const step = [1, 2, 5, 10].map((each) => each * power).find((each) => most / each <= 5) ?? most;
  return Array.from({ length: Math.floor(most / step) + 1 }, (_, index) => index * step);
}

interface PieceProps {
  car: CarView;
  /** Shares of the lane's length and of its width. */
  along: number;
  across: number;
  number?: number;
  /** Where it will be if nothing changes. */
  ghost?: boolean;
}

function Piece({ car, along, across, number, ghost }: PieceProps): ReactNode {
  const view = useView();
  const color = paintOf(view, car);
  return (
    <div
      className={clsx(
        "absolute w-13 -translate-1/2",
        GLIDE,
        car.crashed && "rotate-35",
        (ghost || car.lost) && "opacity-20",
      )}
      style={{ left: percentOf(along), top: percentOf(across), color }}
    >
      <VehicleShape kind={vehicleOf(view, car).kind} />
      <span className="absolute inset-0 pr-2 text-center text-xs leading-6 font-bold text-ink">
        {number}
      </span>
    </div>
  );
}

/**
 * One pursuer stays at the left while the quarry draws away. With several, it is the quarry that
 * stays, at the right, and each pursuer has a row of its own. The figure is the gap of `vantage`.
 */
export function Lane({ chase, vantage }: { chase: ChaseView; vantage: CarView }): ReactNode {
  const t = useTranslations("chase");
  const { quarry, pursuers, escapeAt, outcome } = chase;
  const several = pursuers.length > 1;
  const gap = isQuarry(vantage) ? (onTheTail(chase)[0]?.gap ?? escapeAt) : vantage.gap;
  const share = (metres: number): number => Math.min(1, metres / escapeAt);
  const at = (metres: number): number => (several ? 1 - share(metres) : share(metres));
  const rows = several ? pursuers.length + 1 : 2;
  const across = ({ place }: CarView): number =>
    several || share(gap) < ABREAST ? (place + 0.5) / rows : 0.5;
  const along = (car: CarView, metres: number): number =>
    several === isQuarry(car) ? at(0) : at(metres);
  const ahead = onTheTail(chase)
    .map((car) => ({ car, next: gapAfter(car.gap, quarry.speed, car.speed) }))
    .filter(({ car, next }) => outcome === null && next !== car.gap);
  const pace = outcome === null ? quarry.speed : 0;

  return (
    <div role="img" aria-label={t("laneLabel", { gap, escapeAt })} className="select-none">
      <div className="relative mx-8 h-8">
        <div
          className={clsx("absolute bottom-1 h-1.5 border border-b-0 border-amber", GLIDE)}
          style={{ left: percentOf(Math.min(at(0), at(gap))), width: percentOf(share(gap)) }}
        >
          <strong className="absolute bottom-1.5 left-1/2 -translate-x-1/2 text-xl leading-6 font-extrabold whitespace-nowrap text-amber">
            {t("metres", { metres: gap })}
          </strong>
        </div>
        <span
          className={clsx("absolute bottom-3 text-xs text-harm", several ? "-left-8" : "-right-8")}
        >
          {t(several ? "lostLine" : "escapeLine")}
        </span>
      </div>
      <div className="relative rounded-lg bg-sunken" style={{ height: rows * ROW_PX + 4 }}>
        <div className="absolute inset-x-0 top-1/2 h-0.5 -translate-y-1/2 overflow-hidden">
          <div
            className={clsx("-mr-7 h-full", styles.markings)}
            style={{ animationDuration: pace > 0 ? `${60 / pace}s` : "0s" }}
          />
        </div>
        <div className="absolute inset-x-8 inset-y-0.5">
          <div
            className="absolute -inset-y-2 w-0.75 -translate-x-1/2 bg-harm"
            style={{ left: percentOf(at(escapeAt)) }}
          />
          {ahead.map(({ car, next }) => {
            const moving = several ? car : quarry;
            return (
              <Piece key={car.id} ghost car={moving} along={at(next)} across={across(moving)} />
            );
          })}
          {[quarry, ...pursuers].map((car) => (
            <Piece
              key={car.id}
              car={car}
              along={along(car, isQuarry(car) ? gap : car.gap)}
              across={across(car)}
              number={several && !isQuarry(car) ? car.place : undefined}
            />
          ))}
        </div>
      </div>
      <div className="relative mx-8 mt-1.5 h-4.5 text-xs text-quiet max-wide:short:hidden">
        {marksUpTo(escapeAt).map((metres) => (
          <span
            key={metres}
            className="absolute -translate-x-1/2"
            style={{ left: percentOf(at(metres)) }}
          >
            {metres}
          </span>
        ))}
      </div>
    </div>
  );
}

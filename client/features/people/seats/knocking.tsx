import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useCommand, useFromView } from "@/client/kit/hooks";
import { Button } from "@/client/ui/button";
import { useWide } from "@/client/ui/device";
import type { Knocks } from "@/rules/core/seats/knock";
import type { Seats, SeatView } from "@/rules/core/seats/seat";
import { DoorBanner } from "./door-banner";
import { Returning } from "./returning";

/** A crowd at the door must not push the table off the screen; the list of seats has them all. */
const SHOWN = { wide: 2, phone: 1 };

export function Admission({ seat }: { seat: SeatView }): ReactNode {
  const t = useTranslations("people.seats");
  const { send, busy } = useCommand();
  return (
    <span className="flex shrink-0 gap-2">
      <Button
        variant="primary"
        busy={busy}
        onClick={() => send({ type: "seat.approve", seatId: seat.id })}
      >
        {t("approve")}
      </Button>
      <Button busy={busy} onClick={() => send({ type: "seat.remove", seatId: seat.id })}>
        {t("decline")}
      </Button>
    </span>
  );
}

export function KnockList({ most }: { most?: number }): ReactNode {
  const knocks = useFromView((view) => view.all<Knocks>("knock"));
  return knocks
    .toSorted((a, b) => a.since - b.since)
    .slice(0, most)
    .map((knock) => (
      <DoorBanner key={knock.id}>
        <Returning knock={knock} />
      </DoorBanner>
    ));
}

/** Newcomers who wait for the GM's approval, and players who ask for their seats. */
export function Knocking(): ReactNode {
  const t = useTranslations("people.seats");
  const newcomers = useFromView((view) =>
    view.all<Seats>("seat").filter(({ status }) => status === "pending"),
  );
  const knocks = useFromView((view) => view.all<Knocks>("knock").length);
  const room = SHOWN[useWide() ? "wide" : "phone"];
  const knocksShown = Math.min(knocks, Math.max(1, room - newcomers.length));
  const behind = newcomers.length + knocks - room;
  return (
    <>
      {newcomers.slice(0, room - knocksShown).map((seat) => (
        <DoorBanner key={seat.id}>
          <p className="min-w-0">
            <strong>{seat.name}</strong> {t("asking", { role: seat.role })}
          </p>
          <Admission seat={seat} />
        </DoorBanner>
      ))}
      <KnockList most={knocksShown} />
      {behind > 0 && (
        <p className="text-center text-sm text-amber wide:basis-full!">
          {t("behind", { count: behind })}
        </p>
      )}
    </>
  );
}

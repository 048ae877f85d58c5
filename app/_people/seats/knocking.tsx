import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useCommand, useFromView } from "@/app/_table/hooks";
import { Button } from "@/app/_ui/button";
import type { Seats, SeatView } from "@/rules/core/seats/seat";

/** A crowd at the door must not push the table off the screen; the list of seats has them all. */
const SHOWN = 2;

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

/** Those who wait for the GM's approval. */
export function Knocking(): ReactNode {
  const t = useTranslations("people.seats");
  const waiting = useFromView((view) =>
    view.all<Seats>("seat").filter(({ status }) => status === "pending"),
  );
  return waiting.slice(0, SHOWN).map((seat) => (
    <div
      key={seat.id}
      role="status"
      className="flex flex-wrap items-center justify-center gap-x-4 gap-y-1 border-b border-amber bg-amber-wash px-3 py-1.5"
    >
      <p className="min-w-0">
        <strong>{seat.name}</strong> {t("asking", { role: seat.role })}
      </p>
      <Admission seat={seat} />
    </div>
  ));
}

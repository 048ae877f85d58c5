import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useCommand, useFromView } from "@/client/kit/hooks";
import { Button } from "@/client/ui/button";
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
      className="mx-auto flex w-full max-w-2xl flex-wrap items-center justify-between gap-x-4 gap-y-1 rounded-xl border border-amber bg-amber-wash py-1.5 pr-1.5 pl-3"
    >
      <p className="min-w-0">
        <strong>{seat.name}</strong> {t("asking", { role: seat.role })}
      </p>
      <Admission seat={seat} />
    </div>
  ));
}

import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { formatTime } from "@/client/ui/local-time";
import { useTableState, useView } from "@/client/kit/hooks";
import { Avatar } from "@/client/ui/avatar";
import { castOf } from "@/rules/core/characters/cast";
import type { Seats, SeatView } from "@/rules/core/seats/seat";
import { Admission, KnockList } from "./knocking";
import { SeatMenu } from "./seat-menu";

export function SeatList(): ReactNode {
  const t = useTranslations("people");
  const view = useView();
  const cast = castOf(view.everywhere);
  const seats = view.all<Seats>("seat").toSorted((a, b) => a.colour - b.colour);
  return (
    <>
      <KnockList />
      <ul className="flex flex-col divide-y">
        {seats.map((seat) => {
          const plays = cast.filter(({ seatId }) => seatId === seat.id).map(({ name }) => name);
          const own = seat.id === view.viewer.seatId;
          return (
            <li key={seat.id} className="flex flex-wrap items-center justify-end gap-3 py-2">
              <Avatar name={seat.name} colour={seat.colour} />
              <p className="min-w-32 flex-1">
                <span className="line-clamp-2 font-bold">
                  {own ? t("seats.you", { name: seat.name }) : seat.name}
                </span>{" "}
                <span className="block text-xs text-quiet">
                  {[t("role", { role: seat.role }), ...plays].join(" · ")} ·{" "}
                  <Whereabouts seat={seat} />
                </span>
              </p>
              {seat.status === "pending" ? (
                <Admission seat={seat} />
              ) : (
                <SeatMenu seat={seat} own={own} />
              )}
            </li>
          );
        })}
      </ul>
    </>
  );
}

function Whereabouts({ seat }: { seat: SeatView }): ReactNode {
  const t = useTranslations("people.seats");
  const locale = useLocale();
  const presence = useTableState((state) =>
    state.presence.find(({ seatId }) => seatId === seat.id),
  );
  if (seat.status === "pending") return t("asking", { role: "player" });
  if (!seat.claimed) return <span className="text-amber">{t("unclaimed")}</span>;
  if (!presence) return t("offline");
  if (presence.online) return <span className="text-good">{t("online")}</span>;
  return t("lastSeen", { time: formatTime(new Date(presence.lastSeen), locale, "dateTime") });
}

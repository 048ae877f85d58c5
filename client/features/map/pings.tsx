import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useState } from "react";
import { useTable, useView } from "@/client/kit/hooks";
import { fillColour } from "@/client/ui/avatar";
import type { Seats } from "@/rules/core/seats/seat";
import type { Ping } from "@/rules/live-protocol";
import { Piece } from "@/client/kit/map/piece";
import { useSight } from "@/client/kit/map/sight";

const PING_MS = 5000;

/** "Look here": each person's latest ping, for a few seconds. */
export function Pings(): ReactNode {
  const t = useTranslations("map");
  const { onPing } = useTable();
  const view = useView();
  const { map } = useSight();
  const [pings, setPings] = useState<Ping[]>([]);

  useEffect(
    () =>
      onPing((ping) => {
        setPings((shown) => [...shown.filter(({ seatId }) => seatId !== ping.seatId), ping]);
        setTimeout(() => setPings((shown) => shown.filter((other) => other !== ping)), PING_MS);
      }),
    [onPing],
  );

  return pings
    .filter(({ mapId, sceneId }) => mapId === map.id && sceneId === view.sceneId)
    .map((ping) => {
      const { name = "", colour = 0 } = view.find<Seats>("seat", ping.seatId) ?? {};
      const paint = { borderColor: fillColour(colour) };
      return (
        <Piece key={ping.seatId} at={ping} label={t("pingBy", { name })} selected>
          <span className="absolute inset-0 animate-ping rounded-full border-4" style={paint} />
          <span
            className="absolute inset-1.5 rounded-full border-4 shadow-[0_0_6px_#000]"
            style={paint}
          />
          <span
            className="absolute bottom-full rounded px-1 text-xs font-bold whitespace-nowrap text-ink"
            style={{ background: fillColour(colour) }}
          >
            {name}
          </span>
        </Piece>
      );
    });
}

import { clsx } from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { cardClass } from "@/client/ui/card";
import { Name } from "@/client/ui/name";
import type { Seats } from "@/rules/core/seats/seat";
import { isAwaited } from "@/rules/core/waits/waiting";
import { CharacterAvatar } from "./character-avatar";
import { useFromView, useSlots } from "../hooks";
import { Parts } from "../slots/parts";
import type { CharacterProps } from "../slots/slots";
import { SeatPresence } from "./presence";

interface CharacterCardProps extends CharacterProps {
  onOpen?: () => void;
  /** In place of the avatar. */
  face?: ReactNode;
  menu?: ReactNode;
}

export function CharacterCard({ character, onOpen, face, menu }: CharacterCardProps): ReactNode {
  const t = useTranslations("table.cast");
  const slots = useSlots();
  const { name, npc, stance, hidden, seatId } = character;
  const awaited = useFromView((view) => isAwaited(view, character.id));
  const seat = useFromView((view) => view.find<Seats>("seat", seatId ?? ""));
  const clamped = <Name twoLines>{name}</Name>;
  const tone = awaited ? "amber" : "plain";
  return (
    <div
      role="group"
      aria-label={name}
      className={clsx(
        cardClass(hidden ? "secret" : tone),
        "relative flex items-center gap-2 py-2.5",
        menu && "pr-0",
        onOpen && "hover:bg-raised/60",
      )}
    >
      <div className="flex min-w-0 flex-1 flex-col gap-1.5">
        <div className="flex items-center gap-2">
          {face ?? <CharacterAvatar character={character} />}
          <div className="min-w-0">
            <p className="leading-5 font-bold">
              {onOpen ? (
                <button
                  type="button"
                  onClick={onOpen}
                  className="max-w-full text-left after:absolute after:inset-0"
                >
                  {clamped}
                </button>
              ) : (
                clamped
              )}
            </p>
            <div className="flex flex-wrap gap-x-1 text-xs text-quiet *:not-last:after:ml-1 *:not-last:after:content-['·']">
              {seat && seat.name !== name && <span className="truncate">{seat.name}</span>}
              {seat && <SeatPresence seatId={seat.id} />}
              {!seat && !npc && <span>{t("unplayed")}</span>}
              {npc && stance !== "hostile" && <span>{t(`stance.${stance}`)}</span>}
              {hidden && (
                <span className="text-secret">
                  {t(character.sighting === "unseen" ? "unseen" : "hidden")}
                </span>
              )}
              <Parts of={slots.cardStatus} props={{ character }} />
            </div>
            {awaited && <span className="sr-only">{t("awaited")}</span>}
          </div>
        </div>
        <div className="flex flex-wrap items-center gap-x-2 text-xs text-quiet empty:hidden [&_button]:relative">
          <Parts of={slots.cardLine} props={{ character }} />
        </div>
      </div>
      <div className="flex shrink-0 items-center gap-2 empty:hidden [&_button]:relative">
        <Parts of={slots.cardFigure} props={{ character }} />
      </div>
      {menu}
    </div>
  );
}

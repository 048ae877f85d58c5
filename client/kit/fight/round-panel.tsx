import { clsx } from "clsx";
import { EyeOff } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ComponentProps, type ReactNode, useEffect, useRef } from "react";
import { Panel } from "@/client/ui/card";
import { castOf } from "@/rules/core/characters/cast";
import { useFromView } from "../hooks";

/** For a list of fighters: columns where there is room, if it is long or shares a stage. */
export const FIGHTER_LIST =
  "grid grid-cols-1 gap-1.5 [--columns:repeat(auto-fill,minmax(min(12.5rem,100%),1fr))] empty:hidden has-[>:nth-child(11)]:grid-cols-(--columns) staged:grid-cols-(--columns)";

/** In a fighter's row, which is a container: the words where they fit, and otherwise a sign. */
export function HiddenMark(): ReactNode {
  const hidden = useTranslations("table.cast")("hidden");
  return (
    <span title={hidden} className="text-secret">
      <EyeOff aria-hidden size={13} className="inline @2xs:hidden" />
      <span className="@max-2xs:sr-only">{hidden}</span>
    </span>
  );
}

/** Whoever has just acted stays in sight, above the marker. */
const LEAD_PX = 46;

interface RoundPanelProps extends Omit<ComponentProps<typeof Panel>, "className"> {
  /** Changes when the marker, the row with `aria-current`, moves. */
  turn: string;
  /** For the Now tab: on a phone a few rows, which leave room for the latest rolls. */
  brief?: boolean;
}

/** The order of a fight. Where it scrolls by itself, it follows the marker. */
export function RoundPanel({ turn, brief, children, ...panel }: RoundPanelProps): ReactNode {
  const rows = useRef<HTMLDivElement>(null);
  // On a player's wide screen the Now column, which has the order too, stands beside the scene.
  const playing = useFromView(
    (view) =>
      view.viewer.role === "player" &&
      castOf(view).some(({ seatId }) => seatId === view.viewer.seatId),
  );
  useEffect(() => {
    const marker = rows.current?.querySelector<HTMLElement>("[aria-current]");
    if (marker) rows.current?.scrollTo({ top: marker.offsetTop - LEAD_PX });
  }, [turn]);
  return (
    <Panel
      {...panel}
      className={clsx(
        "staged:max-h-[36%] staged:shrink-0 staged:gap-1.5 staged:py-2",
        playing && !brief && "wide:hidden",
      )}
    >
      <div
        ref={rows}
        tabIndex={0}
        className={clsx(
          "relative flex flex-col gap-2.5 *:shrink-0 staged:overflow-y-auto",
          brief && "max-h-42 overflow-y-auto wide:max-h-[60dvh]",
        )}
      >
        {children}
      </div>
    </Panel>
  );
}

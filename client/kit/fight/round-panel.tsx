import { clsx } from "clsx";
import { type ComponentProps, type CSSProperties, type ReactNode, useEffect, useRef } from "react";
import { Panel } from "@/client/ui/card";
import { castOf } from "@/rules/core/characters/cast";
import { useFromView, useViewer } from "../hooks";

/** Up to here a list is one column, unless it shares a stage. */
const FEW = 6;
const MOST_COLUMNS = 4;

interface FighterListProps {
  /** Of the whole fight, so that the lists of its sides share their columns. */
  count: number;
  children: ReactNode;
}

/** Takes more columns as the fight grows, so that twenty stand under a map or a foe's turn. */
export function FighterList({ count, children }: FighterListProps): ReactNode {
  const gm = useViewer().role === "gm";
  const columns = (rows: number): number => Math.min(MOST_COLUMNS, Math.ceil(count / rows));
  const style: CSSProperties & Record<`--${string}`, number> = {
    "--free": count <= FEW ? 1 : columns(gm ? 5 : 10),
    "--staged": Math.max(2, columns(5)),
  };
  return (
    <ol
      style={style}
      className="grid grid-cols-[repeat(auto-fill,minmax(max(7.5rem,100%/var(--columns)-0.25rem),1fr))] gap-1 [--columns:var(--free)] empty:hidden staged:[--columns:var(--staged)]"
    >
      {children}
    </ol>
  );
}

/** Whoever has just acted stays in sight, above the marker. */
const LEAD_PX = 34;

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
        "gap-1.5! py-2 staged:min-h-32 pointer-fine:[&>:first-child_button:not(dialog_*,[role=menu]_*)]:min-h-8",
        playing && !brief && "wide:hidden",
      )}
    >
      <div
        ref={rows}
        tabIndex={0}
        className={clsx(
          "relative flex flex-col gap-1 *:shrink-0 staged:overflow-y-auto",
          brief && "max-h-43 overflow-y-auto has-[li:nth-child(11)]:max-h-104 wide:max-h-[60dvh]!",
        )}
      >
        {children}
      </div>
    </Panel>
  );
}

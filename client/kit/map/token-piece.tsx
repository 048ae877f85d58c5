import { clsx } from "clsx";
import { X } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, Suspense, useRef } from "react";
import type { CharacterView } from "@/rules/core/characters/character";
import type { Point } from "@/rules/core/map/geometry";
import type { Token } from "@/rules/core/map/records";
import { barriersOf } from "@/rules/core/map/walls/lookup";
import type { Walls } from "@/rules/core/map/walls/records";
import { glideOf } from "@/rules/core/map/walls/route";
import { controls } from "@/rules/core/viewer";
import { isAwaited } from "@/rules/core/waits/waiting";
import { CharacterAvatar } from "../characters/character-avatar";
import { useCommand, useSlots, useTable, useView } from "../hooks";
import { lazily } from "../slots/slots";
import { Label, type LabelPlace } from "./label";
import { type Held, Piece, type Way } from "./piece";
import { type Sight, useSight } from "./sight";
import type { Disc } from "./spread";

const Walker = lazily(async () => (await import("./walking/walker")).Walker);

/** A token is about a metre across, within these bounds, where it has the room. */
const SMALLEST_PX = 24;
const LARGEST_PX = 44;
const AVATAR_PX = 36;
const MOST_WOUND_MARKS = 6;

export function tokenPixels({ map, camera }: Sight): number {
  const metre = map.scale === null ? AVATAR_PX : camera.zoom / map.scale;
  return Math.min(LARGEST_PX, Math.max(SMALLEST_PX, metre));
}

/** An arc for each wound, clockwise from the top. */
function WoundMarks({ count }: { count: number }): ReactNode {
  const dashes = `${"5 1 ".repeat(Math.min(count, MOST_WOUND_MARKS))}0 36`;
  const arcs = { cx: 18, cy: 18, r: 18, pathLength: 6 * MOST_WOUND_MARKS, strokeDasharray: dashes };
  return (
    <svg
      aria-hidden
      viewBox="0 0 36 36"
      className="absolute size-full -rotate-90 overflow-visible fill-none"
    >
      <circle {...arcs} strokeWidth={7} className="stroke-ink" />
      <circle {...arcs} strokeWidth={4.5} stroke="#f47c6c" />
    </svg>
  );
}

interface TokenPieceProps {
  token: Token;
  character: CharacterView;
  label: LabelPlace;
  /** In pixels. */
  room: Pick<Disc, "size" | "reach"> & { nudge: Point };
  selected: boolean;
  onSelect: (() => void) | undefined;
}

export function TokenPiece({
  token,
  character,
  label,
  room,
  selected,
  onSelect,
}: TokenPieceProps): ReactNode {
  const t = useTranslations();
  const view = useView();
  const { isDown, woundsOf, movePrice } = useSlots();
  const { map } = useSight();
  const { send } = useCommand();
  const { readOnly } = useTable();
  const way = useRef<Way>(null);
  const { mapId, characterId } = token;
  const { name } = character;
  const gm = view.viewer.role === "gm";
  const secret = token.hidden || token.fogged || character.hidden;
  const down = isDown?.(character) ?? false;
  const wounds = woundsOf?.(character) ?? 0;
  const movable = !readOnly && (gm || (!down && controls(view.viewer, character)));
  const known = secret ? t("map.hiddenName", { name }) : name;
  const walled = map.fog || map.doors.length > 0 || view.find<Walls>("walls", mapId) !== undefined;
  const walks = movable && !gm && (walled || movePrice?.when(view));

  function move(to: Point, { command, points }: Held): Promise<boolean> {
    return send(
      command ?? { type: "token.move", mapId, characterId, ...to, via: points.slice(1, -1) },
    );
  }

  return (
    <>
      <Suspense>{walks && <Walker token={token} handle={way} />}</Suspense>
      <Piece
        at={token}
        label={down ? t("map.downName", { name: known }) : known}
        detail={wounds > 0 ? t("map.wounds", { count: wounds }) : undefined}
        selected={selected}
        onSelect={onSelect}
        onMove={movable ? move : undefined}
        way={way}
        centred={walled}
        glide={(from, to) => glideOf(barriersOf(view, map), from, to, token.trail)}
        nudge={room.nudge}
        reach={room.reach}
      >
        <span
          data-token
          className={clsx(
            "relative flex shrink-0 rounded-full shadow-[0_1px_6px_#000a] outline-offset-1",
            secret && "opacity-80 outline-2 outline-secret outline-dashed",
            selected
              ? "ring-4 ring-text"
              : isAwaited(view, characterId) && "ring-4 ring-amber-fill",
          )}
          style={{ scale: room.size / AVATAR_PX }}
        >
          <CharacterAvatar character={character} />
          {down && (
            <X aria-hidden className="absolute size-full rounded-full bg-ink/75 stroke-die" />
          )}
          {wounds > 0 && <WoundMarks count={wounds} />}
        </span>
        <Label {...label} secret={secret}>
          {name}
        </Label>
      </Piece>
    </>
  );
}

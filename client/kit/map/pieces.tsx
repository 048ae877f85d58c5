import { clsx } from "clsx";
import { MapPin, X } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, Suspense } from "react";
import { isAwaited } from "@/rules/core/waits/waiting";
import { CharacterAvatar } from "../characters/character-avatar";
import { useCommand, useSlots, useTable, useView } from "../hooks";
import type { Characters } from "@/rules/core/characters/character";
import { tokensOn } from "@/rules/core/map/distance";
import type { Point } from "@/rules/core/map/geometry";
import type { Pin, Pins, Token } from "@/rules/core/map/records";
import { controls } from "@/rules/core/viewer";
import { MovablePin } from "./gm-parts";
import { Label, type LabelPlace, labelWidth } from "./label";
import { type Labelled, labelOffsets, placeLabels } from "./labels";
import { Piece } from "./piece";
import { type Sight, useSight } from "./sight";

/** A token is about a metre across, within these bounds. */
const SMALLEST_PX = 24;
const LARGEST_PX = 44;
const AVATAR_PX = 36;
const PIN_PX = 24;
/** A pin stands on its place, so its middle is this far above it. */
const PIN_RISE_PX = 10;

interface Selecting {
  /** A character's id, or a pin's. */
  selectedId?: string | null;
  /** Without it the pieces are only drawn. */
  onSelect?: ((id: string) => void) | undefined;
}

interface Drawn extends Selecting {
  label: LabelPlace;
}

function tokenPixels({ map, camera }: Sight): number {
  const metre = map.scale === null ? AVATAR_PX : camera.zoom / map.scale;
  return Math.min(LARGEST_PX, Math.max(SMALLEST_PX, metre));
}

function TokenPiece({ token, label, selectedId, onSelect }: Drawn & { token: Token }): ReactNode {
  const t = useTranslations("map");
  const view = useView();
  const slots = useSlots();
  const pixels = tokenPixels(useSight());
  const { send } = useCommand();
  const { readOnly } = useTable();
  const { mapId, characterId } = token;
  const character = view.find<Characters>("character", characterId);
  if (!character) return null;
  const { name } = character;
  const secret = token.hidden || character.hidden;
  const down = slots.isDown?.(character) ?? false;
  const movable = down ? view.viewer.role === "gm" : controls(view.viewer, character);
  const known = secret ? t("hiddenName", { name }) : name;
  const selected = selectedId === characterId;
  const move = (to: Point): Promise<boolean> =>
    send({ type: "token.move", mapId, characterId, ...to });
  return (
    <Piece
      at={token}
      label={down ? t("downName", { name: known }) : known}
      selected={selected}
      onSelect={onSelect && (() => onSelect(characterId))}
      onMove={movable && !readOnly ? move : undefined}
    >
      <span
        className={clsx(
          "relative flex shrink-0 rounded-full shadow-[0_1px_6px_#000a] outline-offset-1",
          secret && "opacity-80 outline-2 outline-secret outline-dashed",
          selected ? "ring-4 ring-text" : isAwaited(view, characterId) && "ring-4 ring-amber-fill",
        )}
        style={{ scale: pixels / AVATAR_PX }}
      >
        <CharacterAvatar character={character} />
        {down && <X aria-hidden className="absolute size-full rounded-full bg-ink/75 stroke-die" />}
      </span>
      <Label {...label} secret={secret}>
        {name}
      </Label>
    </Piece>
  );
}

function PinPiece({ pin, label: place, selectedId, onSelect }: Drawn & { pin: Pin }): ReactNode {
  const t = useTranslations("map");
  const gm = useView().viewer.role === "gm";
  const { id: pinId, label, hidden } = pin;
  const selected = selectedId === pinId;
  const Shown = gm ? MovablePin : Piece;
  return (
    <Shown
      at={pin}
      label={t("pinName", { label: hidden ? t("hiddenName", { name: label }) : label })}
      selected={selected}
      onSelect={onSelect && (() => onSelect(pinId))}
      pinId={pinId}
    >
      <MapPin
        aria-hidden
        size={PIN_PX}
        strokeWidth={1.5}
        style={{ translate: `0 ${-PIN_RISE_PX}px` }}
        className={clsx(
          hidden ? "fill-secret" : "fill-harm",
          selected ? "stroke-text" : "stroke-ink",
        )}
      />
      <Label
        {...place}
        offset={{ ...place.offset, y: place.offset.y - PIN_RISE_PX }}
        secret={hidden}
      >
        {label}
      </Label>
    </Shown>
  );
}

export function Pieces(selecting: Selecting): ReactNode {
  const view = useView();
  const sight = useSight();
  const { map, camera, size } = sight;

  function labelled(id: string, { x, y }: Point, name: string, pixels: number): Labelled {
    const [radius, width] = [pixels / 2, labelWidth(name)];
    return { id, x: (x - map.width / 2) * camera.zoom, y: y * camera.zoom, radius, width };
  }
  const tokens = tokensOn(view, map.id).map((token) => {
    const { name = "", npc = true } = view.find<Characters>("character", token.characterId) ?? {};
    return { token, npc, ...labelled(token.id, token, name, tokenPixels(sight)) };
  });
  const pins = view
    .all<Pins>("pin")
    .filter(({ mapId }) => mapId === map.id)
    .map((pin) => ({
      pin,
      ...labelled(pin.id, { x: pin.x, y: pin.y - PIN_RISE_PX / camera.zoom }, pin.label, PIN_PX),
    }));
  // A foe's token carries its initial and number, so its name is the least missed.
  const offsets = placeLabels(
    [...tokens.filter(({ npc }) => !npc), ...pins, ...tokens.filter(({ npc }) => npc)],
    Math.max(size.width, map.width * camera.zoom) / 2,
  );
  const labelOf = (piece: Labelled): LabelPlace => ({
    offset: offsets.get(piece.id) ?? labelOffsets(piece)[0],
    crowded: !offsets.has(piece.id),
  });

  return [
    ...pins.map((each) => (
      <Suspense key={each.id}>
        <PinPiece pin={each.pin} label={labelOf(each)} {...selecting} />
      </Suspense>
    )),
    ...tokens.map((each) => (
      <TokenPiece key={each.id} token={each.token} label={labelOf(each)} {...selecting} />
    )),
  ];
}

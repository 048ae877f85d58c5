import { clsx } from "clsx";
import { MapPin } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, Suspense } from "react";
import { CharacterAvatar } from "@/app/_table/character-avatar";
import { useCommand, useSlots, useTable, useView } from "@/app/_table/hooks";
import { isAwaited } from "@/app/_table/waiting";
import type { Characters } from "@/rules/core/characters/character";
import { tokensOn } from "@/rules/core/map/distance";
import type { Point } from "@/rules/core/map/geometry";
import type { Pin, Pins, Token } from "@/rules/core/map/records";
import { controls } from "@/rules/core/viewer";
import { MovablePin } from "./gm-parts";
import { Piece } from "./piece";
import { useSight } from "./sight";

/** A token is about a metre across, within these bounds. */
const SMALLEST_PX = 24;
const LARGEST_PX = 44;
const AVATAR_PX = 36;

export interface Selecting {
  /** A character's id, or a pin's. */
  selectedId?: string | null;
  /** Without it the pieces are only drawn. */
  onSelect?: ((id: string) => void) | undefined;
}

function Tag({ secret, children }: { secret: boolean; children: string }): ReactNode {
  return (
    <span
      className={clsx(
        "pointer-events-none max-w-32 truncate rounded bg-ground/85 px-1 text-[0.75rem] leading-4",
        secret && "border border-dashed border-secret text-secret",
      )}
    >
      {children}
    </span>
  );
}

function TokenPiece({ token, selectedId, onSelect }: Selecting & { token: Token }): ReactNode {
  const t = useTranslations("map");
  const view = useView();
  const slots = useSlots();
  const { map, camera } = useSight();
  const { send } = useCommand();
  const { readOnly } = useTable();
  const { mapId, characterId } = token;
  const character = view.find<Characters>("character", characterId);
  if (!character) return null;
  const { name } = character;
  const secret = token.hidden || character.hidden;
  const selected = selectedId === characterId;
  const metre = map.scale === null ? AVATAR_PX : camera.zoom / map.scale;
  const pixels = Math.min(LARGEST_PX, Math.max(SMALLEST_PX, metre));
  const move = (to: Point): Promise<boolean> =>
    send({ type: "token.move", mapId, characterId, ...to });
  return (
    <Piece
      at={token}
      label={secret ? t("hiddenName", { name }) : name}
      selected={selected}
      onSelect={onSelect && (() => onSelect(characterId))}
      onMove={controls(view.viewer, character) && !readOnly ? move : undefined}
    >
      <span
        className={clsx(
          "flex shrink-0 rounded-full shadow-[0_1px_6px_#000a] outline-offset-1",
          secret && "opacity-80 outline-2 outline-secret outline-dashed",
          selected
            ? "ring-4 ring-text"
            : isAwaited(slots, view, characterId) && "ring-4 ring-amber-fill",
        )}
        style={{ scale: pixels / AVATAR_PX }}
      >
        <CharacterAvatar character={character} />
      </span>
      <span
        className="pointer-events-none absolute top-1/2 flex"
        style={{ marginTop: pixels / 2 + 3 }}
      >
        <Tag secret={secret}>{name}</Tag>
      </span>
    </Piece>
  );
}

function PinPiece({ pin, selectedId, onSelect }: Selecting & { pin: Pin }): ReactNode {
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
        size={24}
        strokeWidth={1.5}
        className={clsx(
          "-translate-y-2.5",
          hidden ? "fill-secret" : "fill-harm",
          selected ? "stroke-text" : "stroke-ink",
        )}
      />
      <span className="pointer-events-none absolute top-1/2 mt-1 flex">
        <Tag secret={hidden}>{label}</Tag>
      </span>
    </Shown>
  );
}

export function Pieces(selecting: Selecting): ReactNode {
  const view = useView();
  const { id } = useSight().map;
  const pins = view.all<Pins>("pin").filter(({ mapId }) => mapId === id);
  return [
    ...pins.map((pin) => (
      <Suspense key={pin.id}>
        <PinPiece pin={pin} {...selecting} />
      </Suspense>
    )),
    ...tokensOn(view, id).map((token) => (
      <TokenPiece key={token.id} token={token} {...selecting} />
    )),
  ];
}

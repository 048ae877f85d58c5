import { clsx } from "clsx";
import { MapPin } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, Suspense } from "react";
import type { Characters } from "@/rules/core/characters/character";
import { tokensOn } from "@/rules/core/map/distance";
import type { Point } from "@/rules/core/map/geometry";
import type { Pin, Pins } from "@/rules/core/map/records";
import { useView } from "../hooks";
import { MovablePin } from "./gm-parts";
import { Label, type LabelPlace, labelWidth } from "./label";
import { type Labelled, labelOffsets, placeLabels } from "./labels";
import { Piece } from "./piece";
import { useSight } from "./sight";
import { spread } from "./spread";
import { TokenPiece, tokenPixels } from "./token-piece";

const PIN_PX = 24;
/** A pin stands on its place, so its middle is this far above it. */
const PIN_RISE_PX = 10;

interface Selecting {
  /** A character's id, or a pin's. */
  selectedId?: string | null | undefined;
  /** Without it the pieces are only drawn. */
  onSelect?: ((id: string) => void) | undefined;
}

interface Drawn extends Selecting {
  label: LabelPlace;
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

/** The tokens and the pins, with their names and the layers' captions laid out among them. */
export function Pieces(selecting: Selecting): ReactNode {
  const { selectedId, onSelect } = selecting;
  const view = useView();
  const sight = useSight();
  const { map, camera, size, asPlayer } = sight;
  const { zoom } = camera;

  function labelled(id: string, { x, y }: Point, width: number, pixels: number): Labelled {
    return { id, x: (x - camera.x) * zoom, y: (y - camera.y) * zoom, radius: pixels / 2, width };
  }
  const standing = tokensOn(view, map.id).flatMap((token) => {
    const character = view.find<Characters>("character", token.characterId);
    if (!character || (asPlayer && (token.hidden || token.fogged || character.hidden))) return [];
    const { x, y, ...rest } = labelled(token.id, token, labelWidth(character.name), 0);
    return { token, character, x, y, ...rest, place: { x, y } };
  });
  const tokens = spread(
    standing.toSorted((a, b) => Number(a.character.npc) - Number(b.character.npc)),
    tokenPixels(sight),
  ).map((disc) => ({ ...disc, radius: disc.size / 2 }));
  const pins = view
    .all<Pins>("pin")
    .filter((pin) => pin.mapId === map.id && !(asPlayer && pin.hidden))
    .map((pin) => ({
      pin,
      ...labelled(
        pin.id,
        { x: pin.x, y: pin.y - PIN_RISE_PX / zoom },
        labelWidth(pin.label),
        PIN_PX,
      ),
    }));
  const captions = sight.captions.map((caption) => ({
    caption,
    hollow: caption.radius > 0,
    ...labelled(caption.id, caption, labelWidth(caption.text, Infinity), 2 * caption.radius * zoom),
  }));
  // A foe's token carries its initial and number, so its name is the least missed.
  const leads = ({ character }: (typeof tokens)[number]): boolean =>
    !character.npc || character.id === selectedId;
  const offsets = placeLabels(
    [
      ...tokens.filter(leads),
      ...captions.toSorted((a, b) => a.radius - b.radius),
      ...pins,
      ...tokens.filter((each) => !leads(each)),
    ],
    size.width / 2,
    sight.controls,
  );
  const labelOf = (piece: Labelled): LabelPlace => ({
    offset: offsets.get(piece.id) ?? labelOffsets(piece)[0],
    crowded: !offsets.has(piece.id),
  });

  return [
    ...captions.map(({ id, caption }) => {
      const offset = offsets.get(id);
      return (
        offset && (
          <span
            key={id}
            data-label
            className="pointer-events-none absolute rounded bg-card/85 px-1 text-[12px] leading-4 whitespace-nowrap"
            style={{
              left: caption.x + offset.x / zoom,
              top: caption.y + offset.y / zoom,
              transform: `translate(-50%, -50%) scale(${1 / zoom})`,
            }}
          >
            {caption.text}
          </span>
        )
      );
    }),
    ...pins.map((each) => (
      <Suspense key={each.id}>
        <PinPiece pin={each.pin} label={labelOf(each)} {...selecting} />
      </Suspense>
    )),
    ...tokens.map(({ token, character, place, size, reach, ...each }) => (
      <TokenPiece
        key={each.id}
        token={token}
        character={character}
        label={labelOf(each)}
        room={{ size, reach, nudge: { x: each.x - place.x, y: each.y - place.y } }}
        selected={selectedId === character.id}
        onSelect={onSelect && (() => onSelect(character.id))}
      />
    )),
  ];
}

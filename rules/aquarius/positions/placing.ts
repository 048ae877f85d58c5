import { z } from "zod";
import { facesParty } from "@/rules/core/characters/stance";
import { mapOnTable } from "@/rules/core/map/distance";
import type { Point } from "@/rules/core/map/geometry";
import { getRow } from "@/rules/core/rule-tables/lookup";
import { idSchema } from "@/rules/core/schemas";
import type { Transaction } from "@/rules/core/transaction";
import type { CoverTable } from "../arms/target-tables";
import { figuresIn } from "../characters/figures";
import { field } from "./field";
import { type Correction, type Layout, metresSchema } from "./layout";
import { type Ground, planeIn } from "./place";
import { pointOf, settledAround, withOpposed } from "./plane";
import { lineKey, PLAIN_SPOT, type Spot } from "./spot";

export const groundShape = { metres: metresSchema.optional(), cover: idSchema.optional() };
type Said = z.infer<z.ZodObject<typeof groundShape>>;

function changeField(tx: Transaction, edit: (draft: Layout) => void): void {
  tx.change(field, (layout) => {
    edit(layout);
    for (const [key, { metres, cover }] of Object.entries(layout.corrections)) {
      if (metres === null && cover === null) Reflect.deleteProperty(layout.corrections, key);
    }
  });
}

function correctionsOf({ corrections }: Layout, id: string): Correction[] {
  return Object.values(corrections).filter(({ from, to }) => from === id || to === id);
}

export function requireCover(tx: Transaction, cover: string | null | undefined): void {
  if (cover) getRow<CoverTable>(tx.view, "cover", cover);
}

export function clearField(tx: Transaction): void {
  tx.set(field, field.initial);
}

/** The scene's distance and cover. A new distance lines both sides up afresh. */
export function setGround(tx: Transaction, { metres, cover }: Said): void {
  requireCover(tx, cover);
  changeField(tx, (layout) => {
    layout.metres = metres ?? layout.metres;
    layout.cover = cover ?? layout.cover;
    if (metres !== undefined) layout.stands = {};
    for (const correction of Object.values(layout.corrections)) {
      if (metres !== undefined) correction.metres = null;
      if (cover !== undefined) correction.cover = null;
    }
  });
}

/** So far from the foremost of the other side. The hidden do not count, or it would show them. */
function pointOff(tx: Transaction, id: string, metres: number): Point | undefined {
  const plane = planeIn(tx.view);
  const back = plane.startsAcross(id) ? 1 : -1;
  const [front] = figuresIn(tx.view)
    .filter(
      (other) =>
        facesParty(other) !== plane.startsAcross(id) &&
        !other.hidden &&
        other.outward.life !== "dead",
    )
    .map((other) => pointOf(plane, other.id))
    .sort((a, b) => back * (b.x - a.x));
  return front && { x: front.x + back * metres, y: front.y };
}

export function setSpot(tx: Transaction, id: string, change: Partial<Spot>): void {
  requireCover(tx, change.cover);
  const point = typeof change.metres === "number" && pointOff(tx, id, change.metres);
  changeField(tx, (layout) => {
    layout.spots[id] = { ...(layout.spots[id] ?? PLAIN_SPOT), ...change };
    if (point) layout.stands[id] = { ...point, otherId: null };
    else if (change.metres !== undefined) Reflect.deleteProperty(layout.stands, id);
    for (const correction of correctionsOf(layout, id)) {
      if (change.metres !== undefined) correction.metres = null;
      if (change.cover !== undefined && correction.to === id) correction.cover = null;
    }
  });
}

/** An attacker's word on the distance to a target and its cover. It holds until either moves. */
export function correct(
  tx: Transaction,
  { from, to, on }: { from: string; to: string; on: Ground },
  { metres, cover }: Said,
): void {
  const mapId = on === "map" ? (mapOnTable(tx.view)?.id ?? null) : null;
  changeField(tx, ({ corrections }) => {
    const said = (corrections[lineKey(from, to)] ??= {
      from,
      to,
      mapId,
      metres: null,
      cover: null,
    });
    said.cover = cover ?? said.cover;
    if (metres === undefined) return;
    Object.assign(said, { metres, mapId });
    const contrary = corrections[lineKey(to, from)];
    if (contrary) contrary.metres = null;
  });
}

export function dropCorrections(tx: Transaction, id: string): void {
  changeField(tx, (layout) => {
    for (const correction of correctionsOf(layout, id)) correction.metres = correction.cover = null;
  });
}

/** Parts two of one side, when one throws at the other or moves against them. */
export function oppose(tx: Transaction, id: string, otherId: string): void {
  const across = withOpposed(planeIn(tx.view), id, otherId).stands[otherId];
  if (across) changeField(tx, ({ stands }) => void (stands[otherId] ??= across));
}

/** One who changes sides stays where they stand, and does not leap to where the new side starts. */
export function holdPlace(tx: Transaction, id: string): void {
  const point = pointOf(planeIn(tx.view), id);
  changeField(tx, ({ stands }) => void (stands[id] ??= { ...point, otherId: null }));
}

/** Moves a fighter on the plane. */
export function stepTo(tx: Transaction, id: string, to: Point, otherId: string | null): void {
  const { stands } = settledAround(planeIn(tx.view), id);
  changeField(tx, (layout) => {
    layout.stands = { ...stands, [id]: { x: to.x, y: to.y, otherId } };
    const spot = layout.spots[id];
    if (spot) spot.metres = null;
  });
  dropCorrections(tx, id);
}

export function forgetFighter(tx: Transaction, id: string): void {
  dropCorrections(tx, id);
  changeField(tx, ({ spots, stands }) => {
    Reflect.deleteProperty(spots, id);
    Reflect.deleteProperty(stands, id);
    for (const stand of Object.values(stands)) if (stand.otherId === id) stand.otherId = null;
  });
}

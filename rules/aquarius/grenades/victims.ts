import { z } from "zod";
import { byArrival } from "@/rules/core/characters/cast";
import { charactersNear } from "@/rules/core/map/distance";
import type { Point } from "@/rules/core/map/geometry";
import { idSchema } from "@/rules/core/schemas";
import type { View } from "@/rules/core/view";
import { bearingOf, coverOf } from "../positions/bearing";
import { metresSchema } from "../positions/field";
import { figureIn } from "../characters/figures";
import type { FigureView } from "../characters/sheet";
import { fightIn } from "../rounds/order";
import { blastRadius, metresFromLanding } from "./blast-geometry";
import type { Grenade } from "./grenade";

export const victimSchema = z.strictObject({
  characterId: idSchema,
  metres: metresSchema,
  cover: idSchema,
});
export type Victim = z.infer<typeof victimSchema>;

/** How far to one side of the line of the throw a bystander is taken to be. */
const ELBOW_ROOM = 3;

function isLiving(figure: FigureView | undefined): figure is FigureView {
  return figure?.status === "active" && figure.outward.life !== "dead";
}

/** A guess from the field's distances: the thrower's side is with the thrower, the other beyond. */
function standingPoint(
  view: View,
  { thrower, targetId, metres }: Grenade,
  figure: FigureView,
): Point {
  const aside = figure.id === thrower.id || figure.id === targetId ? 0 : ELBOW_ROOM;
  const facing = figure.id === targetId || figure.npc !== thrower.npc;
  return { x: aside, y: (facing ? bearingOf(view, thrower.id, figure.id).metres : 0) - metres };
}

function bystanders(view: View, { thrower, targetId }: Grenade): FigureView[] {
  const fighting = fightIn(view)?.fighters.map(({ id }) => id) ?? [];
  const ids = new Set([thrower.id, ...fighting, targetId ?? thrower.id]);
  return [...ids].flatMap((id) => figureIn(view, id) ?? []).sort(byArrival);
}

/** Those within the blast as things stand, nearest first: measured on a map, and guessed off one. */
export function victimsOf(view: View, grenade: Grenade): Victim[] {
  const { landing, scatter } = grenade;
  const radius = blastRadius(grenade.charge);
  const placed = landing
    ? charactersNear(view, landing, radius)
    : bystanders(view, grenade).map((figure) => ({
        characterId: figure.id,
        metres: metresFromLanding(scatter, standingPoint(view, grenade, figure)),
      }));
  return placed
    .filter(({ characterId, metres }) => metres <= radius && isLiving(figureIn(view, characterId)))
    .map((victim) => ({ ...victim, cover: coverOf(view, victim.characterId) }))
    .sort((a, b) => a.metres - b.metres);
}

import type { Position } from "@/rules/core/map/distance";
import { phrase } from "@/rules/core/phrase";
import { refuse } from "@/rules/core/refusal";
import { getRow } from "@/rules/core/rule-tables/lookup";
import type { RowOf } from "@/rules/core/rule-tables/rule-table";
import type { View } from "@/rules/core/view";
import {
  attackObstacle,
  type AttackIntent,
  type AttackPlan,
  motionAgainst,
  sheetIn,
  situationParts,
  targetIn,
  weaponOf,
} from "../attacks/attack-plan";
import { adjustedBearing, type Bearing, bearingOf } from "../positions/bearing";
import { fieldIn, metresApart, placeOnMap, tokenOf } from "../positions/place";
import type { GrenadeTable } from "../arms/weapon-tables";
import { type Part, poolFor } from "../checks/pool";
import { OPEN } from "../positions/spot";
import { obstacle } from "../rounds/obstacle";

export const FUSES = ["impact", "timed"] as const;
type Fuse = (typeof FUSES)[number];

/** Past this a throw is a slip of the finger, not an attempt. */
const LONGEST_THROW = 200;

/** It is thrown at a character, at a place on the map, or just so many metres. */
export interface ThrowIntent extends AttackIntent {
  weaponId: string;
  fuse: Fuse;
  targetId?: string | undefined;
  at?: Position | undefined;
}

export interface ThrowPlan extends Pick<
  AttackPlan,
  "title" | "given" | "bearing" | "obstacle" | "difficulty"
> {
  parts: Part[];
  charge: RowOf<GrenadeTable>;
  /** The line of the throw, if it is on a map. */
  line: { from: Position; to: Position } | null;
}

function lineOf(view: View, { characterId, targetId, at }: ThrowIntent): ThrowPlan["line"] {
  const from = tokenOf(view, characterId);
  const to = at ?? (targetId === undefined ? null : tokenOf(view, targetId));
  if (at && from?.mapId !== at.mapId) refuse("thrower-off-map");
  return from && to && { from, to };
}

function bearingFor(
  view: View,
  { characterId, targetId }: ThrowIntent,
  line: ThrowPlan["line"],
): Bearing {
  if (targetId !== undefined) return bearingOf(view, characterId, targetId);
  const [from, to] = [placeOnMap(view, line?.from ?? null), placeOnMap(view, line?.to ?? null)];
  if (from && to) return { metres: metresApart(from, to), on: "map", cover: OPEN };
  return { metres: fieldIn(view).metres, on: "plane", cover: OPEN };
}

export function planThrow(view: View, intent: ThrowIntent): ThrowPlan {
  const { targetId, fuse } = intent;
  if (targetId !== undefined && intent.at) refuse("one-target");
  const sheet = sheetIn(view, intent.characterId);
  const weapon = weaponOf(sheet, "grenade", intent.weaponId);
  const target = targetId === undefined ? undefined : targetIn(view, targetId);
  const line = lineOf(view, intent);
  const given = bearingFor(view, intent, line);
  const bearing = adjustedBearing(given, { metres: intent.metres });
  const { metres } = bearing;
  const tooFar = obstacle("out-of-range", { metres, most: LONGEST_THROW });
  return {
    given,
    bearing,
    line,
    title: phrase("grenade", { fuse, metres }),
    charge: getRow<GrenadeTable>(view, "grenades", weapon.row),
    difficulty: Math.ceil(metres),
    parts: [
      ...poolFor(view, sheet, { skill: "athletics" }),
      ...situationParts(view, intent, motionAgainst(view, intent, target)),
    ],
    obstacle:
      attackObstacle(view, intent, target) ??
      (weapon.rounds === 0 ? obstacle("no-grenades") : null) ??
      (metres > LONGEST_THROW ? tooFar : null),
  };
}

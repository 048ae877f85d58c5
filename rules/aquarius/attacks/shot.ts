import type { Localized } from "@/rules/core/localized";
import { phrase } from "@/rules/core/phrase";
import { refuse } from "@/rules/core/refusal";
import { findRow, getRow, rowsOf } from "@/rules/core/rule-tables/lookup";
import type { View } from "@/rules/core/view";
import type { FigureView } from "../characters/sheet";
import { hasTrait } from "../characters/traits";
import { vehicleTargets } from "../positions/firing";
import { base, modifier, type Part, poolFor } from "../checks/pool";
import { OPEN } from "../positions/spot";
import { type Obstacle, obstacle } from "../rounds/obstacle";
import { isHelpless } from "../wounds/ability";
import { roundsIn } from "../arms/arms";
import {
  attackObstacle,
  motionAgainst,
  type AttackIntent,
  type AttackPlan,
  sheetIn,
  situationParts,
  stillDifficulty,
  targetIn,
  weaponOf,
} from "./attack-plan";
import { adjustedBearing, type Bearing, bearingOf, coverParts } from "../positions/bearing";
import { fieldIn, spotOf } from "../positions/place";
import { type Firearm, type FireMode, modesOf, rangeDice, twinOf, volleyOf } from "./fire-modes";
import type { Weapon } from "../characters/gear";
import type { AimTable, SizeTable } from "../arms/target-tables";
import type { FirearmTable } from "../arms/weapon-tables";

const POINT_BLANK = 1;
export const TORSO = "torso";
const POINT_BLANK_DICE = 4;
const NOT_A_SNIPER_DICE = -4;

/** It names either `targetId`, a character, or `objectId`, a thing. */
export interface ShotIntent extends AttackIntent {
  weaponId: string;
  mode: FireMode;
  targetId?: string | undefined;
  objectId?: string | undefined;
  aim?: string | undefined;
  cover?: string | undefined;
}

export interface ShotPlan extends AttackPlan {
  /** The weapons that fire, and the rounds that each spends. */
  firing: Weapon[];
  rounds: number;
}

/** Something to shoot at that is not a character. */
export interface Thing {
  id: string;
  name: Localized;
  size: string;
  /** A chase's gap; null where it is the scene's distance. */
  metres: number | null;
  /** What the motion of a chase takes from the shot. */
  parts?: Part[];
}

/** The tyres of a chase, then a thing of each size. */
export function thingsFor(view: View, characterId: string): Thing[] {
  const sized = rowsOf<SizeTable>(view, "sizes").map(({ id, name }) => ({
    id,
    name,
    size: id,
    metres: null,
  }));
  return [...vehicleTargets(view, characterId), ...sized];
}

interface Mark {
  figure?: FigureView;
  thing?: Thing;
  size: string | null;
  bearing: Bearing;
}

function markOf(view: View, { characterId, targetId, objectId }: ShotIntent, truth: View): Mark {
  if ((targetId === undefined) === (objectId === undefined)) refuse("one-target");
  if (targetId !== undefined) {
    const figure = targetIn(view, targetId);
    return {
      figure,
      size: figure.outward.size,
      bearing: bearingOf(view, characterId, targetId, truth),
    };
  }
  const thing = thingsFor(view, characterId).find(({ id }) => id === objectId);
  if (!thing) refuse("gone", {}, "missing");
  const on = thing.metres === null ? "plane" : "road";
  const metres = thing.metres ?? fieldIn(view).metres;
  return { thing, size: thing.size, bearing: { metres, on, cover: OPEN } };
}

function difficultyOf(view: View, { figure }: Mark, pointBlank: boolean): number {
  if (pointBlank)
    return stillDifficulty(view, figure && isHelpless(figure.outward) ? "helpless" : "close");
  return stillDifficulty(view, figure && spotOf(view, figure.id).prone ? "prone" : "person");
}

function weaponObstacle(
  view: View,
  intent: ShotIntent,
  firearm: Firearm,
  firing: Weapon[],
): Obstacle | null {
  const { mode, aim = TORSO } = intent;
  const sheet = sheetIn(view, intent.characterId);
  const modes = modesOf(sheet, weaponOf(sheet, "firearm", intent.weaponId), firearm);
  if (!modes.includes(mode)) {
    return mode === "pair"
      ? obstacle("needs-two-pistols")
      : obstacle("no-bursts", { weapon: firearm.name });
  }
  if (aim !== TORSO && mode !== "single") return obstacle("aim-single-only");
  const { rounds } = volleyOf(firearm, mode);
  const left = Math.min(...firing.map((weapon) => roundsIn(view, weapon)));
  return left < rounds ? obstacle("too-few-rounds", { rounds, left }) : null;
}

/** A wall that the shooter has not seen stops a bullet too, so the server gives `truth`. */
export function planShot(view: View, intent: ShotIntent, truth = view): ShotPlan {
  const { mode } = intent;
  const sheet = sheetIn(view, intent.characterId);
  const weapon = weaponOf(sheet, "firearm", intent.weaponId);
  const firearm = getRow<FirearmTable>(view, "weapons", weapon.row);
  const twin = mode === "pair" ? twinOf(sheet, weapon, firearm) : undefined;
  const firing = twin ? [weapon, twin] : [weapon];
  const volley = volleyOf(firearm, mode);
  const mark = markOf(view, intent, truth);
  const bearing = adjustedBearing(mark.bearing, intent);
  const { metres } = bearing;
  const pointBlank = metres <= POINT_BLANK;
  const range = rangeDice(firearm, metres);
  const aim = getRow<AimTable>(view, "aims", (mark.figure && intent.aim) ?? TORSO);
  const size = mark.size === null ? undefined : findRow<SizeTable>(view, "sizes", mark.size);
  const scoped = firearm.kind === "sniper";
  const sniping = scoped && hasTrait(sheet, "sniper");

  const finesse = [
    ...modifier("size", size?.toHit ?? 0, "aim"),
    ...modifier(aim.name, aim.toHit, "aim"),
  ];
  const pool = (forgiven: boolean): Part[] => [
    ...poolFor(view, sheet, { skill: "shooting" }),
    ...modifier("range", range ?? 0, "range"),
    ...modifier(`mode-${mode}`, volley.toHit, volley.rule),
    ...finesse.filter(({ dice }) => !forgiven || dice > 0),
    ...modifier("not-a-sniper", scoped && !sniping ? NOT_A_SNIPER_DICE : 0, "sniper"),
    ...situationParts(view, intent, mark.thing?.parts ?? motionAgainst(view, intent, mark.figure)),
  ];
  const tooFar = obstacle("out-of-range", { metres, most: firearm.ranges.at(-1) ?? 0 });
  const at = mark.thing?.name ?? (aim.id === TORSO ? undefined : aim.name);
  return {
    kind: "shot",
    title: at ? phrase("shot-aimed", { mode, metres, at }) : phrase("shot", { mode, metres }),
    still: pool(sniping || pointBlank),
    defended: pool(sniping),
    difficulty: difficultyOf(view, mark, pointBlank),
    damage: [
      base(firearm.name, firearm.damage, "shooting"),
      ...modifier(`mode-${mode}`, volley.damage, volley.rule),
      ...modifier(aim.name, aim.damage, "aim"),
      ...modifier("point-blank", pointBlank ? POINT_BLANK_DICE : 0, "point-blank"),
      ...coverParts(view, bearing.cover),
    ],
    bullets: volley.bullets,
    rounds: volley.rounds,
    firing,
    given: mark.bearing,
    bearing,
    obstacle:
      attackObstacle(view, intent, mark.figure) ??
      weaponObstacle(view, intent, firearm, firing) ??
      (range === undefined ? tooFar : null),
  };
}

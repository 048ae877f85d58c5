import type { Phrase } from "@/rules/core/phrase";
import { refuse } from "@/rules/core/refusal";
import { getRow } from "@/rules/core/rule-tables/lookup";
import type { View } from "@/rules/core/view";
import { figureIn } from "../characters/figures";
import type { FigureView, Sheet } from "../characters/sheet";
import { motionOf } from "../positions/firing";
import { isOutOfSight } from "../positions/place";
import { diceIn, type Part } from "../checks/pool";
import { ambushParts, hindrance, planAction } from "../rounds/action-plan";
import { type Obstacle, obstacle } from "../rounds/obstacle";
import { fighterIn, fightIn } from "../rounds/order";
import { type Bearing, coverParts, rulingParts } from "../positions/bearing";
import type { Weapon } from "../characters/gear";
import type { StillTargetTable } from "../arms/target-tables";

/** What every attack is told, by the composer or by a command. */
export interface AttackIntent {
  characterId: string;
  actions?: number | undefined;
  /** The GM's, for this roll alone. */
  modifier?: number | undefined;
  /** The attacker's correction of the distance. */
  metres?: number | undefined;
}

/** An attack before any die is rolled. */
export interface AttackPlan {
  kind: "shot" | "strike";
  title: Phrase;
  /** The pool against a still target, and against one who defends: they differ at point blank. */
  still: Part[];
  defended: Part[];
  /** Of a still target, and so the least that a defence counts as. */
  difficulty: number;
  /** For each bullet, before armour. */
  damage: Part[];
  bullets: number;
  /** As it stood, and as the attacker corrected it. */
  given: Bearing;
  bearing: Bearing;
  obstacle: Obstacle | null;
}

/** The target's cover leaves a shot no dice of damage, however well it is aimed. */
export function isStoppedByCover(view: View, { kind, damage, bearing }: AttackPlan): boolean {
  return kind === "shot" && diceIn(damage) <= 0 && diceIn(coverParts(view, bearing.cover)) < 0;
}

export function sheetIn(view: View, characterId: string): Sheet {
  return figureIn(view, characterId)?.sheet ?? refuse("no-such-character", {}, "missing");
}

export function weaponOf({ weapons }: Sheet, type: Weapon["type"], weaponId: string): Weapon {
  const weapon = weapons.find((carried) => carried.id === weaponId && carried.type === type);
  return weapon ?? refuse("no-such-weapon", {}, "missing");
}

export function targetIn(view: View, targetId: string): FigureView {
  const target = figureIn(view, targetId);
  return target?.status === "active" ? target : refuse("no-such-character", {}, "missing");
}

export function stillDifficulty(view: View, id: "person" | "prone" | "close" | "helpless"): number {
  return getRow<StillTargetTable>(view, "still-targets", id).difficulty;
}

export function motionAgainst(
  view: View,
  { characterId }: AttackIntent,
  target?: FigureView,
): Part[] {
  return motionOf(view, characterId, target?.id);
}

/** What bears on any roll to hit: further actions, an ambush, a moving car and the GM. */
export function situationParts(view: View, intent: AttackIntent, motion: Part[]): Part[] {
  const { characterId, actions, modifier } = intent;
  return [
    ...planAction(view, characterId, { actions }).parts,
    ...ambushParts(view, characterId),
    ...motion,
    ...rulingParts(view, characterId, modifier),
  ];
}

/** What would stop this character from attacking that target with anything. */
export function attackObstacle(
  view: View,
  intent: AttackIntent,
  target?: FigureView,
): Obstacle | null {
  const { characterId, actions } = intent;
  const own = hindrance(view, characterId) ?? planAction(view, characterId, { actions }).obstacle;
  if (own) return own;
  if (view.viewer.role !== "gm" && fightIn(view) && !fighterIn(view, characterId)) {
    return obstacle("not-in-fight", { name: figureIn(view, characterId)?.name ?? "" });
  }
  if (target?.id === characterId) return obstacle("attacking-oneself");
  if (target && isOutOfSight(view, target.id))
    return obstacle("out-of-sight", { name: target.name });
  return target?.outward.life === "dead" ? obstacle("character-dead", { name: target.name }) : null;
}

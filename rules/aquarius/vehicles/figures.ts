import { FIRST_SCENE } from "@/rules/core/protocol";

/** The one manoeuvre that the rules know by name. */
export const RAM = "ram";

/** Km/h: what slowing sheds, what pressing gains, and what costs a die above the average speed. */
export const SPEED_STEP = 20;
export const STARTING_SPEED = 60;
export const STARTING_GAP = 50;
export const ESCAPE_GAP = 200;

export const TYRE_BURSTS_OVER = 10;
export const BURST_TYRE_HANDLING = -2;
/** Of the control check after a burst tyre or a wound to the driver. */
export const JOLT_DIFFICULTY = 15;
export const KMH_PER_CRASH_DIE = 10;
export const ROUNDS_TO_OBSTACLE = 3;
/** Between those who climb out of two vehicles that stopped side by side. */
export const METRES_ON_FOOT = 3;

export const FASTEST = 1000;
export const WIDEST_GAP = 10_000;
export const MOST_PURSUERS = 8;
export const MOST_PASSENGERS = 12;
/** The chart forgets earlier rounds, so that a long chase costs no more than a short one. */
export const CHARTED_ROUNDS = 40;

/** A scene has at most one chase. */
export function chaseId({ sceneId }: { sceneId: string }): string {
  return sceneId === FIRST_SCENE ? "current" : `current-${sceneId}`;
}

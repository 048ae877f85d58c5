export const FARTHEST = 10_000;

/** Of a blow or a helping hand. */
export const REACH = 2;

/** How near a ritual's leader a helper must be. */
export const CIRCLE = 10;

export const OPEN = "open";

/** What is true of one fighter. A null distance or cover is the scene's. */
export interface Spot {
  /** How far from the other side the GM stood them, until they move. */
  metres: number | null;
  cover: string | null;
  prone: boolean;
  /** Their targets do not see the attack coming. */
  unseen: boolean;
  modifier: number;
}

export const PLAIN_SPOT: Spot = {
  metres: null,
  cover: null,
  prone: false,
  unseen: false,
  modifier: 0,
};

export function lineKey(from: string, to: string): string {
  return `${from}>${to}`;
}

export const SIDES = ["party", "foes"] as const;

export type Side = (typeof SIDES)[number];

export function otherSide(side: Side): Side {
  return side === "party" ? "foes" : "party";
}

import { sum } from "@/rules/dice/dice";
import type { Hand } from "./card-schema";

export function totalOf({ faces, boosts }: Pick<Hand, "faces" | "boosts">): number {
  return sum(faces) + sum(boosts.map(({ face }) => face));
}

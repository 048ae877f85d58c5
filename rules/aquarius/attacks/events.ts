import { defineEvent } from "@/rules/core/events";

/** A shot hit a thing. `totals` holds each bullet's damage. */
export const objectHit = defineEvent<{
  objectId: string;
  attackerId: string;
  cardId: string;
  totals: number[];
}>("object-hit");

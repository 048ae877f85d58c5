import { z } from "zod";
import { defineEvent } from "@/rules/core/events";
import { defineSingleton } from "@/rules/core/records/kind";
import { HOUR } from "./units";

export const clock = defineSingleton({
  kind: "clock",
  perScene: true,
  schema: z.object({
    now: z.number().int().min(0),
    /** Where the GM was taking the clock when it stopped short. */
    heading: z.number().int().nullable(),
  }),
  initial: { now: 9 * HOUR, heading: null },
  view: ({ now, heading }, { viewer }) => ({ now, heading: viewer.role === "gm" ? heading : null }),
});
export type Clock = typeof clock;

export const clockMoved = defineEvent<{ now: number }>("clock-moved");

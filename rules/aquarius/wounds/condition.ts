import { z } from "zod";
import { idSchema, whole } from "@/rules/core/schemas";
import { WOUND_ROWS } from "./pyramid";

export const woundRowSchema = z.enum(WOUND_ROWS);
export const lifeSchema = z.enum(["alive", "dead", "zombie", "ghost"]);

export const woundSchema = z.object({ id: idSchema, row: woundRowSchema, burn: z.boolean() });
export type Wound = z.infer<typeof woundSchema>;

/** The part of a sheet that says how the body is doing. */
export const conditionShape = {
  wounds: z.array(woundSchema).default([]),
  life: lifeSchema.default("alive"),
  /** Asleep or unconscious characters cannot act, and are helpless. */
  awareness: z.enum(["awake", "asleep", "unconscious"]).default("awake"),
  /** Marked so by the GM: tied up, say. */
  helpless: z.boolean().default(false),
  /** Dice lost to going without sleep. */
  fatigue: whole(0, 1000).default(0),
};
export type Condition = z.infer<z.ZodObject<typeof conditionShape>>;

export interface OutwardCondition extends Pick<Condition, "life" | "awareness" | "helpless"> {
  wounds: Pick<Wound, "row" | "burn">[];
}

export function outwardCondition({
  wounds,
  life,
  awareness,
  helpless,
}: Condition): OutwardCondition {
  return { wounds: wounds.map(({ row, burn }) => ({ row, burn })), life, awareness, helpless };
}

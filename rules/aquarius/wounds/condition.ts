import { z } from "zod";
import { idSchema, whole } from "@/rules/core/schemas";
import { WOUND_ROWS } from "./pyramid";

export const woundRowSchema = z.enum(WOUND_ROWS);
const lifeSchema = z.enum(["alive", "dead", "zombie", "ghost"]);

/** Seconds on the game clock. */
const momentSchema = z.number().int();
const whenSchema = momentSchema.nullable().default(null);

const woundSchema = z.object({
  id: idSchema,
  row: woundRowSchema,
  burn: z.boolean(),
  /** When its present step of healing began. The clock fills it in for a new wound. */
  since: momentSchema.optional(),
  /** A burn that has had the first of its two treatments. */
  treated: z.literal(true).optional(),
});
export type Wound = z.infer<typeof woundSchema>;

/** Something that comes round again and again: when it began, and when it last came. */
const timerSchema = z.object({ since: momentSchema, last: momentSchema });
export type Timer = z.infer<typeof timerSchema>;

const runningSchema = timerSchema.nullable().default(null);
const exposureSchema = timerSchema.extend({ dice: whole(1, 200) });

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
  dying: runningSchema,
  /** The mortal wound has had first aid. */
  stable: z.boolean().default(false),
  /** The clock has brought a death that waits for the GM's word. Nothing runs meanwhile. */
  doomed: z.boolean().default(false),
  healingPausedAt: whenSchema,
  /** No doctor rolls for this patient before then. */
  treatableAt: whenSchema,
  /** When this character last tried first aid. */
  aidedAt: whenSchema,
  restingSince: whenSchema,
  /** The count of hours awake stands still for one who is asleep or unconscious. */
  vigilPausedAt: whenSchema,
  without: z
    .object({ air: runningSchema, sleep: runningSchema, water: runningSchema, food: runningSchema })
    .prefault({}),
  fire: exposureSchema.nullable().default(null),
  acid: exposureSchema
    .extend({ rounds: whole(1, 3) })
    .nullable()
    .default(null),
};
export type Condition = z.infer<z.ZodObject<typeof conditionShape>>;

export interface OutwardCondition extends Pick<
  Condition,
  "life" | "awareness" | "helpless" | "dying" | "stable" | "doomed" | "treatableAt"
> {
  wounds: Pick<Wound, "row" | "burn">[];
  fire: boolean;
  acid: boolean;
}

export function outwardCondition(condition: Condition): OutwardCondition {
  const { wounds, life, awareness, helpless, dying, stable, doomed, fire, acid } = condition;
  return {
    life,
    awareness,
    helpless,
    dying,
    stable,
    doomed,
    treatableAt: condition.treatableAt,
    wounds: wounds.map(({ row, burn }) => ({ row, burn })),
    fire: fire !== null,
    acid: acid !== null,
  };
}

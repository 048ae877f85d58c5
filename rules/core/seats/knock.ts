import { z } from "zod";
import { defineCollection } from "../records/kind";
import type { Reader } from "../records/reader";
import { idSchema, nameSchema } from "../schemas";

const knockSchema = z.object({
  id: idSchema,
  accountId: z.string(),
  /** Null when the name that was typed fits no seat, and the GM must pick one. */
  seatId: idSchema.nullable(),
  /** As it was picked or typed. */
  name: nameSchema,
  /** Shown on both screens, so that the GM can ask who is knocking. It unlocks nothing. */
  code: z.string(),
  since: z.number(),
});
export type Knock = z.infer<typeof knockSchema>;
export type KnockView = Omit<Knock, "accountId">;

/** "I already play here": a browser that asks for a seat which exists. */
export const knocks = defineCollection({
  kind: "knock",
  schema: knockSchema,
  view({ id, seatId, name, code, since }, { viewer }): KnockView | null {
    return viewer.role === "gm" ? { id, seatId, name, code, since } : null;
  },
});
export type Knocks = typeof knocks;

export function knockOfAccount(reader: Reader, accountId: string): Knock | undefined {
  return reader.all(knocks).find((knock) => knock.accountId === accountId);
}

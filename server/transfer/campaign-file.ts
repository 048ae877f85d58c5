import { z } from "zod";
import { idSchema, nameSchema, whole } from "@/rules/core/schemas";
import { isStorable } from "@/server/table/ids";

// A campaign file is a header line, then its records, entries and images, then an end line.

export const FORMAT = "shirma-campaign";
export const FORMAT_VERSION = 1;

const MEGABYTE = 2 ** 20;
export const FILE_LIMITS = {
  /** All the pictures that a campaign may have, and some three million entries. */
  totalBytes: 4096 * MEGABYTE,
  unsuspectedBytes: 500 * MEGABYTE,
  lineBytes: 40 * MEGABYTE,
  /** An open campaign's records are all in memory. */
  recordBytes: 250 * MEGABYTE,
};

/** How a record counts towards `recordBytes`, on the way out as on the way in. */
export function weightOf({ data }: { data: unknown }): number {
  return JSON.stringify(data ?? null).length;
}

const id = idSchema.refine(isStorable);
const version = whole(1, 1e6);
/** Well under the column's own limit, so that play can go on. */
const seq = whole(0, 1e9);

/** All that a file of any version is sure to start with. */
export const labelSchema = z.looseObject({ format: z.literal(FORMAT), version });

export const headerSchema = z.object({
  name: nameSchema,
  ruleset: z.string().max(100),
  seq: seq.min(1),
  /** The seat of the GM who exported it, which goes to whoever imports it. */
  seatId: id,
  /** It holds only prep, and that seat was never anybody's. */
  prep: z.boolean().optional(),
});
export type Header = z.infer<typeof headerSchema>;

const recordSchema = z.object({ kind: id, id, version, rev: seq, data: z.unknown() });

const entrySchema = z.object({
  id,
  kind: id,
  version,
  seq,
  at: whole(0, Date.UTC(9999, 0)),
  seatId: id.nullable(),
  actionId: id.nullable(),
  audience: z.union([z.enum(["all", "table"]), z.array(id).max(1000)]),
  sceneId: id.optional(),
  witnesses: z.array(id).max(1000).optional(),
  struck: z.boolean(),
  pinned: z.boolean(),
  data: z.unknown(),
});

export const lineSchema = z.discriminatedUnion("line", [
  z.object({ line: z.literal("record"), record: recordSchema }),
  z.object({ line: z.literal("entry"), entry: entrySchema }),
  z.object({ line: z.literal("image"), id, seatId: id.nullable(), webp: z.string() }),
  z.object({ line: z.literal("end"), lines: z.int() }),
]);
export type Line = z.infer<typeof lineSchema>;

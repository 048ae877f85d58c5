import { z } from "zod";
import type { Table } from "../table";

/** What to do with a result that may be days away: a callback, stored as data. */
export interface Sequel<Data = unknown, Result = unknown> {
  readonly kind: string;
  readonly data: z.ZodType<Data>;
  run(table: Table, data: Data, result: Result): void;
  /** Runs instead of `run` if the result will never come. */
  cancel?(table: Table, data: Data): void;
}

export const storedSequelSchema = z.object({ kind: z.string(), data: z.unknown() });
export type StoredSequel = z.infer<typeof storedSequelSchema>;

/** A sequel with its data, typed by the result that it expects. */
export interface Continuation<Result> extends StoredSequel {
  /** Never set: it only carries the type. */
  readonly expects?: (result: Result) => void;
}

export function defineSequel<Data, Result>(sequel: Sequel<Data, Result>): Sequel<Data, Result> {
  return sequel;
}

export function next<Data, Result>(
  sequel: Sequel<Data, Result>,
  data: NoInfer<Data>,
): Continuation<Result> {
  return { kind: sequel.kind, data };
}

function sequelOf(table: Table, { kind }: StoredSequel): Sequel {
  const sequel = table.ruleset.sequels.get(kind);
  if (!sequel) throw new Error(`No topic lists the sequel "${kind}"`);
  return sequel;
}

export function resume<Result>(table: Table, stored: Continuation<Result>, result: Result): void {
  const sequel = sequelOf(table, stored);
  sequel.run(table, sequel.data.parse(stored.data), result);
}

export function abandon(table: Table, stored: StoredSequel): void {
  const sequel = sequelOf(table, stored);
  sequel.cancel?.(table, sequel.data.parse(stored.data));
}

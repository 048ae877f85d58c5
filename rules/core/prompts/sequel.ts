import { z } from "zod";
import type { Transaction } from "../transaction";

/** What to do with a result that may be days away: a callback, stored as data. */
export interface Sequel<Data = unknown, Result = unknown> {
  readonly kind: string;
  readonly data: z.ZodType<Data>;
  run(tx: Transaction, data: Data, result: Result): void;
  /** Runs instead of `run` if the result will never come. */
  cancel?(tx: Transaction, data: Data): void;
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

function sequelOf(tx: Transaction, { kind }: StoredSequel): Sequel {
  const sequel = tx.ruleset.sequels.get(kind);
  if (!sequel) throw new Error(`No topic lists the sequel "${kind}"`);
  return sequel;
}

export function resume<Result>(
  tx: Transaction,
  stored: Continuation<Result>,
  result: Result,
): void {
  const sequel = sequelOf(tx, stored);
  sequel.run(tx, sequel.data.parse(stored.data), result);
}

export function abandon(tx: Transaction, stored: StoredSequel): void {
  const sequel = sequelOf(tx, stored);
  sequel.cancel?.(tx, sequel.data.parse(stored.data));
}

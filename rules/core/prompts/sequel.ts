import { z } from "zod";
import type { Transaction } from "../transaction";
import { type Reshape, type Upgradable, upgrade, versionOf } from "../versions";

/** What to do with a result that may be days away: a callback, stored as data. */
export interface Sequel<Data = unknown, Result = unknown> extends Upgradable<Reshape> {
  readonly data: z.ZodType<Data>;
  run(tx: Transaction, data: Data, result: Result): void;
  /** Runs instead of `run` if the result will never come. */
  cancel?(tx: Transaction, data: Data): void;
}

/** It may be anywhere, in a card of the log too, so it is upgraded only when it runs. */
export const storedSequelSchema = z.object({
  kind: z.string(),
  version: z.int().optional(),
  data: z.unknown(),
});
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
  return { kind: sequel.kind, version: versionOf(sequel), data };
}

function opened(tx: Transaction, stored: StoredSequel): { sequel: Sequel; data: unknown } {
  const { kind, version = 1 } = stored;
  const sequel = tx.ruleset.sequels.get(kind);
  if (!sequel) throw new Error(`No topic lists the sequel "${kind}"`);
  const kinds = new Map([[kind, { ...sequel, schema: sequel.data }]]);
  return { sequel, data: upgrade(kinds, { kind, version, data: stored.data }).data };
}

/** The data that a stored sequel of this kind would run with. */
export function storedData<Data, Result>(
  tx: Transaction,
  sequel: Sequel<Data, Result>,
  stored: StoredSequel,
): Data {
  return sequel.data.parse(opened(tx, stored).data);
}

export function resume<Result>(
  tx: Transaction,
  stored: Continuation<Result>,
  result: Result,
): void {
  const { sequel, data } = opened(tx, stored);
  sequel.run(tx, data, result);
}

export function abandon(tx: Transaction, stored: StoredSequel): void {
  const { sequel, data } = opened(tx, stored);
  sequel.cancel?.(tx, data);
}

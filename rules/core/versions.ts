import type { z } from "zod";
import { refuse } from "./refusal";

/** Something stored as JSON. Its version is one more than the number of its upgrades. */
export interface Versioned<Data = unknown> {
  readonly kind: string;
  readonly schema: z.ZodType<Data>;
  /** The first turns version 1 into version 2, and so on. Released ones never change. */
  readonly upgrades?: readonly ((older: unknown) => unknown)[];
}

export function versionOf(kind: Versioned): number {
  return (kind.upgrades?.length ?? 0) + 1;
}

/** The one path by which stored or imported data becomes current and is validated. */
export function upgrade<Stored extends { kind: string; version: number; data: unknown }>(
  kinds: ReadonlyMap<string, Versioned>,
  stored: Stored,
): Stored {
  const kind = kinds.get(stored.kind);
  if (!kind || stored.version > versionOf(kind)) refuse("newer-data", { kind: stored.kind });
  const steps = kind.upgrades?.slice(stored.version - 1) ?? [];
  const parsed = kind.schema.safeParse(steps.reduce((data, step) => step(data), stored.data));
  if (!parsed.success) {
    const field = parsed.error.issues[0]?.path.join(".") ?? "";
    refuse("damaged-data", { kind: stored.kind, field });
  }
  return { ...stored, version: versionOf(kind), data: parsed.data };
}

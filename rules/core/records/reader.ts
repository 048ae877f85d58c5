import { SINGLETON_ID } from "../protocol";
import { refuse } from "../refusal";
import type { Ruleset } from "../ruleset";
import type { Versioned } from "../versions";
import type { Records } from "./store";

/** What reading needs to know of a kind that has many records, and of a kind that has one. */
interface Many<Data> extends Versioned<Data> {
  readonly shape: "collection";
}
interface One<Data> extends Versioned<Data> {
  readonly shape: "singleton";
  readonly initial: Data;
}

/**
 * Typed, unfiltered access to a campaign's records. Every record is validated by its kind's
 * schema when it is loaded or written, which is what the casts here rest on.
 */
export class Reader {
  constructor(
    readonly ruleset: Ruleset,
    readonly records: Records,
  ) {}

  find<Data extends { id: string }>(kind: Many<Data>, id: string): Data | undefined {
    return this.records.find(kind.kind, id)?.data as Data | undefined;
  }

  get<Data extends { id: string }>(kind: Many<Data>, id: string): Data {
    return this.find(kind, id) ?? refuse("gone", {}, "missing");
  }

  /** In no particular order: sort before anything depends on it. */
  all<Data extends { id: string }>(kind: Many<Data>): Data[] {
    return [...this.records.all(kind.kind)].map((record) => record.data as Data);
  }

  one<Data>(kind: One<Data>): Data {
    const record = this.records.find(kind.kind, SINGLETON_ID);
    return record ? (record.data as Data) : kind.initial;
  }

  /** The commit that last changed a record. It only rises, undo included. */
  revision(kind: { kind: string }, id: string = SINGLETON_ID): number {
    return this.records.find(kind.kind, id)?.rev ?? 0;
  }
}

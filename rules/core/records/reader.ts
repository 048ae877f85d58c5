import { FIRST_SCENE, SINGLETON_ID } from "../protocol";
import { refuse } from "../refusal";
import type { Ruleset } from "../ruleset";
import type { Versioned } from "../versions";
import type { Records, StoredRecord } from "./store";

/** How a kind's records belong to scenes. With neither, they are the whole campaign's. */
export interface Placed<Data> {
  /** The scene that a record is in; null if it is in none. */
  sceneOf?(data: NoInfer<Data>, reader: Reader): string | null;
  /** For a singleton: each scene has its own. */
  readonly perScene?: true;
}

/** What reading needs to know of a kind that has many records, and of a kind that has one. */
interface Many<Data> extends Versioned<Data>, Placed<Data> {
  readonly shape: "collection";
}
interface One<Data> extends Versioned<Data>, Placed<Data> {
  readonly shape: "singleton";
  readonly initial: Data;
}

/**
 * Typed access to a campaign's records, secrets and all. Every record is validated by its kind's
 * schema when it is loaded or written, which is what the casts here rest on.
 *
 * One that is confined to a scene finds nothing that is in another. Commands run so, which is why
 * a rule need not know of scenes, and cannot reach across them by mistake.
 */
export class Reader {
  constructor(
    readonly ruleset: Ruleset,
    readonly records: Records,
    /** Whose fight, map and clock it reads. */
    public sceneId: string = FIRST_SCENE,
    public confined = false,
  ) {}

  at(sceneId: string): Reader {
    return new Reader(this.ruleset, this.records, sceneId, true);
  }

  get everywhere(): Reader {
    return this.confined ? new Reader(this.ruleset, this.records, this.sceneId) : this;
  }

  sceneOf(kind: Placed<unknown>, { id, data }: StoredRecord): string | null {
    return kind.perScene ? id : (kind.sceneOf?.(data, this) ?? null);
  }

  reaches(kind: Placed<unknown>, record: StoredRecord): boolean {
    return !this.confined || (this.sceneOf(kind, record) ?? this.sceneId) === this.sceneId;
  }

  find<Data extends { id: string }>(kind: Many<Data>, id: string): Data | undefined {
    const record = this.records.find(kind.kind, id);
    return record && this.reaches(kind, record) ? (record.data as Data) : undefined;
  }

  get<Data extends { id: string }>(kind: Many<Data>, id: string): Data {
    return this.find(kind, id) ?? refuse("gone", {}, "missing");
  }

  /** In no particular order: sort before anything depends on it. */
  all<Data extends { id: string }>(kind: Many<Data>): Data[] {
    return [...this.records.all(kind.kind)]
      .filter((record) => this.reaches(kind, record))
      .map((record) => record.data as Data);
  }

  one<Data>(kind: One<Data>): Data {
    const record = this.records.find(kind.kind, this.idOf(kind));
    return record ? (record.data as Data) : kind.initial;
  }

  protected idOf({ perScene }: Placed<unknown>): string {
    return perScene ? this.sceneId : SINGLETON_ID;
  }
}

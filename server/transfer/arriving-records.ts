import { characters } from "@/rules/core/characters/character";
import { isObject } from "@/rules/core/json";
import { LIMITS } from "@/rules/core/limits";
import { projectRecords } from "@/rules/core/projection/records";
import { SINGLETON_ID } from "@/rules/core/protocol";
import { loadRecords } from "@/rules/core/records/load";
import { Reader } from "@/rules/core/records/reader";
import { RecordStore, type StoredRecord } from "@/rules/core/records/store";
import { refuse } from "@/rules/core/refusal";
import type { Ruleset } from "@/rules/core/ruleset";
import { scenes } from "@/rules/core/scenes/scene";
import { knocks } from "@/rules/core/seats/knock";
import { seats, viewerOf } from "@/rules/core/seats/seat";
import type { Account } from "@/server/auth/account";
import { UnreadableFile } from "@/server/json-lines";
import { FILE_LIMITS, type Header, weightOf } from "./campaign-file";

export type Importer = Pick<Account, "id" | "name">;

/** The records of a file, counted as they come, and then upgraded and checked as a whole. */
export class ArrivingRecords {
  private readonly store = new RecordStore();
  private bytes = 0;

  constructor(
    private readonly ruleset: Ruleset,
    private readonly header: Header,
  ) {}

  add(record: StoredRecord): void {
    const { kind, id, rev } = record;
    if (rev > this.header.seq || this.store.find(kind, id)) {
      throw new UnreadableFile("damaged", `${kind} ${id}`);
    }
    this.bytes += weightOf(record);
    if (this.bytes > FILE_LIMITS.recordBytes) {
      refuse("file-records-too-large", { limit: FILE_LIMITS.recordBytes / 2 ** 20 });
    }
    this.store.apply([{ kind, id, before: null, after: record }]);
  }

  /** Seats the importer, and nobody else, whatever accounts the file may name. */
  seatedBy(account: Importer): StoredRecord[] {
    const { store } = loadRecords(this.ruleset, this.store.everything());
    for (const { kind, id, data } of store.everything()) {
      const { shape, perScene } = this.ruleset.records.get(kind) ?? {};
      if (perScene && store.find(scenes.kind, id)) continue;
      const ownId = shape === "singleton" ? SINGLETON_ID : isObject(data) && data.id;
      if (id !== ownId) throw new UnreadableFile("damaged", `${kind} ${id}`);
    }
    const given = new Reader(this.ruleset, store);
    const own = given.find(seats, this.header.seatId);
    if (own?.role !== "gm" || own.status !== "active") throw new UnreadableFile("damaged", "seat");

    const kept = store.everything().filter(({ kind }) => kind !== knocks.kind);
    const records = kept.map((record) => {
      if (record.kind !== seats.kind) return record;
      const seat = given.get(seats, record.id);
      const accountIds = seat.id === own.id ? [account.id] : [];
      const name = seat.id === own.id && this.header.prep ? account.name : seat.name;
      return { ...record, data: { ...seat, name, accountIds } };
    });
    checkPlayable(new Reader(this.ruleset, new RecordStore(records)));
    return records;
  }
}

function checkPlayable(reader: Reader): void {
  const present = reader.all(seats).filter(({ status }) => status !== "removed");
  if (present.length > LIMITS.seats) refuse("seat-limit", { max: LIMITS.seats });
  if (reader.all(characters).length > LIMITS.characters) {
    refuse("character-limit", { max: LIMITS.characters });
  }
  try {
    for (const seat of present) projectRecords(reader, viewerOf(seat));
  } catch {
    // Records that are each valid can still name one another wrongly.
    throw new UnreadableFile("damaged", "records");
  }
}

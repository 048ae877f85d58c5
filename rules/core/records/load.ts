import type { Ruleset } from "../ruleset";
import { upgrade, versionOf } from "../versions";
import { SINGLETON_ID } from "../view";
import { RecordStore, type StoredRecord } from "./store";

/** The singletons of a new campaign, its own copy of the rule tables among them. */
function initialRecords(ruleset: Ruleset): StoredRecord[] {
  return [...ruleset.records.values()]
    .filter((kind) => kind.shape === "singleton")
    .map((kind) => ({
      kind: kind.kind,
      id: SINGLETON_ID,
      version: versionOf(kind),
      rev: 0,
      data: kind.initial,
    }));
}

/** Upgrades and validates stored records. Singletons newer than the campaign get their defaults. */
export function loadRecords(ruleset: Ruleset, stored: readonly StoredRecord[]): RecordStore {
  const current = stored.map((record) => upgrade(ruleset.records, record));
  return new RecordStore([...initialRecords(ruleset), ...current]);
}

import { SINGLETON_ID } from "../protocol";
import type { Ruleset } from "../ruleset";
import { actions } from "../undo/history";
import { upgradedHistory } from "../upgrades/history";
import { upgraderOf } from "../upgrades/upgrader";
import { kindOf, validated, versionOf } from "../versions";
import { Reader } from "./reader";
import { type RecordChange, RecordStore, type StoredRecord } from "./store";

export interface Loaded {
  store: RecordStore;
  /** What upgrades changed. Store all of it or none: undo needs its steps to match the records. */
  upgraded: RecordChange[];
}

/** The records of a new campaign, its own copy of the rule tables among them. */
function initialRecords(ruleset: Ruleset): StoredRecord[] {
  return [...ruleset.records.values()].flatMap((kind) => {
    const data = kind.shape === "singleton" ? kind.initial : kind.first;
    if (data === undefined) return [];
    return { kind: kind.kind, id: SINGLETON_ID, version: versionOf(kind), rev: 0, data };
  });
}

export function newRecords(ruleset: Ruleset): RecordStore {
  return new RecordStore(initialRecords(ruleset));
}

/** The one path by which stored or imported records become current, and are validated. */
export function loadRecords(ruleset: Ruleset, stored: readonly StoredRecord[]): Loaded {
  const upgrader = upgraderOf(ruleset);
  // Singletons that are newer than the campaign get their defaults.
  const given = new RecordStore([...initialRecords(ruleset), ...stored]);
  const stale = stored.filter((record) => upgrader.isStale(record)).length > 0;
  const current = stale ? upgrader.run(given.everything()) : given;

  const store = new RecordStore(
    current.everything().map((record) => {
      const kind = kindOf(ruleset.records, record);
      const isDefault = kind.shape === "singleton" && record.data === kind.initial;
      return isDefault ? record : validated(kind, record);
    }),
  );
  const upgraded = new RecordStore([...stored, ...current.everything()])
    .everything()
    .filter(({ kind, id }) => given.find(kind, id) !== current.find(kind, id));

  const history = new Reader(ruleset, store).all(actions);
  const staleSteps = history.some(({ steps }) =>
    steps.some(({ path, before, ...key }) =>
      path.length === 0 && before !== undefined
        ? upgrader.isStale({ ...key, data: before })
        : upgrader.isBehind({ home: "record", ...key }),
    ),
  );
  if (stale || staleSteps) {
    for (const data of upgradedHistory(upgrader, given.everything(), history)) {
      const before = store.find(actions.kind, data.id);
      if (!before) continue;
      store.apply([{ ...before, before, after: { ...before, data } }]);
      upgraded.push(before);
    }
  }
  const changeOf = ({ kind, id }: StoredRecord): RecordChange => ({
    kind,
    id,
    before: given.find(kind, id) ?? null,
    after: store.find(kind, id) ?? null,
  });
  return { store, upgraded: upgraded.map(changeOf) };
}

import { SINGLETON_ID } from "../protocol";
import type { Reader } from "../records/reader";
import type { StoredRecord } from "../records/store";
import { ownNpcs } from "./npcs";

/** A campaign's prep and house rules, as the records that a new campaign starts with. */
export function prepOf(reader: Reader): StoredRecord[] {
  const { ruleTables, settings, topics } = reader.ruleset;
  const context = { reader, npcIds: new Set(ownNpcs(reader).map(({ id }) => id)) };
  const rules = [...ruleTables, ...settings, ...topics.flatMap((topic) => topic.ruleRecords ?? [])]
    .flatMap(({ kind }) => reader.records.find(kind, SINGLETON_ID) ?? [])
    .map((record) => ({ ...record, rev: 0 }));
  const prepared = topics
    .flatMap((topic) => topic.prep ?? [])
    .flatMap(({ kind, take }) =>
      take(context).flatMap((data) => {
        const record = reader.records.find(kind, data.id);
        return record ? { ...record, rev: 0, data } : [];
      }),
    );
  return [...rules, ...prepared];
}

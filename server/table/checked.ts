import type { Decision } from "@/rules/core/decide";
import type { StoredRecord } from "@/rules/core/records/store";
import type { Ruleset } from "@/rules/core/ruleset";
import { upgraderOf } from "@/rules/core/upgrades/upgrader";
import { kindOf, upgrade, validated } from "@/rules/core/versions";

/**
 * Another process may be of another release, so what it wrote is checked like any stored data.
 * Null if its records are of an earlier one: those are upgraded only as a whole.
 */
export function checked(ruleset: Ruleset, { changes, entries }: Decision): Decision | null {
  const upgrader = upgraderOf(ruleset);
  const records = changes.flatMap(({ before, after }) => [before ?? [], after ?? []].flat());
  if (records.some((record) => upgrader.isStale(record))) return null;
  const valid = (record: StoredRecord | null): StoredRecord | null =>
    record && validated(kindOf(ruleset.records, record), record);
  return {
    changes: changes.map(({ kind, id, before, after }) => ({
      kind,
      id,
      before: valid(before),
      after: valid(after),
    })),
    entries: entries.map(({ before, after }) => ({
      before: before && upgrade(ruleset.entries, before),
      after: upgrade(ruleset.entries, after),
    })),
  };
}

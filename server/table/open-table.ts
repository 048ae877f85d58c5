import type { Database } from "@/db/database";
import { selectCampaign, type CampaignHead } from "@/db/queries/campaign-rows";
import type { Decision } from "@/rules/core/decide";
import { sameJson } from "@/rules/core/json";
import { loadRecords, type Loaded } from "@/rules/core/records/load";
import { Reader } from "@/rules/core/records/reader";
import type { RecordChange, RecordStore, StoredRecord } from "@/rules/core/records/store";
import { refuse } from "@/rules/core/refusal";
import type { Ruleset } from "@/rules/core/ruleset";
import { versionOf } from "@/rules/core/versions";
import { withWaits } from "@/rules/core/waits/settle";
import { isRulesetId, rulesetOf, type RulesetId } from "@/rules/registry";
import { isStorable } from "./ids";

export type Commit = Decision & { seq: number };

/** A campaign in memory. Commits move it on in place, so read what belongs together at once. */
export class OpenTable {
  readonly id: string;
  readonly name: string;
  readonly archived: boolean;
  readonly viewToken: string | null;
  readonly state: Reader;
  seq: number;
  /** What upgrades changed on loading. The next commit stores it, so reading writes nothing. */
  unstored: readonly RecordChange[];
  private readonly store: RecordStore;

  constructor(
    head: CampaignHead,
    readonly ruleset: RulesetId,
    { store, upgraded }: Loaded,
    /** How many records it was loaded with. */
    readonly weight: number,
  ) {
    this.id = head.id;
    this.name = head.name;
    this.archived = head.archived;
    this.viewToken = head.viewToken;
    this.seq = head.seq;
    this.store = store;
    this.unstored = upgraded;
    this.state = new Reader(rulesetOf(ruleset), store);
  }

  apply({ seq, changes }: Commit): void {
    this.store.apply(changes);
    this.seq = seq;
    this.unstored = [];
  }
}

/** Most rule tables are never edited, so campaigns in memory share the ruleset's copy of them. */
function isDefault(
  { records }: Ruleset,
  { kind: name, rev, version, data }: StoredRecord,
): boolean {
  const kind = records.get(name);
  if (kind?.shape !== "singleton" || rev !== 0 || version !== versionOf(kind)) return false;
  return sameJson(data, kind.initial);
}

export async function loadTable(database: Database, id: string): Promise<OpenTable | undefined> {
  const row = isStorable(id) ? await selectCampaign(database, id) : undefined;
  if (!row) return undefined;
  const { ruleset, records } = row;
  if (!isRulesetId(ruleset)) refuse("newer-data", { kind: ruleset });
  const rules = rulesetOf(ruleset);
  const own = records.filter((record) => !isDefault(rules, record));
  const loaded = withWaits(rules, loadRecords(rules, own), row.playedAt);
  return new OpenTable(row, ruleset, loaded, records.length);
}

import { insertCampaign } from "@/db/queries/campaign-rows";
import { decide } from "@/rules/core/decide";
import { newRecords } from "@/rules/core/records/load";
import { RecordStore, type StoredRecord } from "@/rules/core/records/store";
import { ANY_GM } from "@/rules/core/viewer";
import { rulesetOf, type RulesetId } from "@/rules/registry";
import type { Foundation } from "@/server/foundation";
import { newId } from "./ids";

export interface Founding {
  name: string;
  ruleset: RulesetId;
  founder: { accountId: string; name: string };
}

export const FIRST_SEQ = 1;

/** A new campaign's own rule tables and its first GM, with any prep that it takes over. */
export function firstRecords(
  { dice }: Foundation,
  { ruleset: rulesetId, founder }: Omit<Founding, "name">,
  prep: readonly StoredRecord[] = [],
): RecordStore {
  const ruleset = rulesetOf(rulesetId);
  const records = new RecordStore([...newRecords(ruleset).everything(), ...prep]);
  const { changes } = decide(
    { ruleset, records, seq: FIRST_SEQ, sender: ANY_GM, now: Date.now(), dice, newId },
    { type: "seat.join", role: "gm", accountId: founder.accountId, name: founder.name },
    new Map(),
  );
  records.apply(changes);
  return records;
}

/** Stores a new campaign, all or nothing. */
export async function foundCampaign(
  foundation: Foundation,
  founding: Founding,
): Promise<{ id: string }> {
  const { name, ruleset } = founding;
  const id = newId();
  const records = firstRecords(foundation, founding).everything();
  await insertCampaign(foundation.database.db, { id, name, ruleset, seq: FIRST_SEQ }, records);
  return { id };
}

import { insertCampaign } from "@/db/queries/campaign-rows";
import { decide } from "@/rules/core/decide";
import { newRecords } from "@/rules/core/records/load";
import { ANY_GM } from "@/rules/core/viewer";
import { rulesetOf, type RulesetId } from "@/rules/registry";
import type { Foundation } from "@/server/foundation";
import { newId } from "./ids";

export interface Founding {
  name: string;
  ruleset: RulesetId;
  founder: { accountId: string; name: string };
}

/** Stores a campaign with its own rule tables and its first GM, all or nothing. */
export async function foundCampaign(
  { database, dice }: Foundation,
  { name, ruleset: rulesetId, founder }: Founding,
): Promise<{ id: string }> {
  const ruleset = rulesetOf(rulesetId);
  const records = newRecords(ruleset);
  const seq = 1;
  const { changes } = decide(
    { ruleset, records, seq, sender: ANY_GM, now: Date.now(), dice, newId },
    { type: "seat.join", role: "gm", accountId: founder.accountId, name: founder.name },
    new Map(),
  );
  records.apply(changes);

  const id = newId();
  await insertCampaign(database.db, { id, name, ruleset: rulesetId, seq }, records.everything());
  return { id };
}

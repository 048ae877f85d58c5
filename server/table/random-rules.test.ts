import { beforeAll, describe, expect, test } from "vitest";
import { OPENINGS, splitParty, underFog } from "@/rules/fuzz/openings";
import { FuzzRun } from "@/rules/fuzz/run";
import { RULESET_IDS, rulesetOf } from "@/rules/registry";
import { Messages } from "@/server/messages";

/** Add the seed of any run that `npm run fuzz` found a fault in. */
const SEEDS = [1];
const CAMPAIGNS = 8;
const MOST_SOUGHT = 200;

describe.each(RULESET_IDS)("random play of %s", (id) => {
  let runs: FuzzRun[];
  beforeAll(() => {
    runs = SEEDS.map((seed) => new FuzzRun(rulesetOf(id), seed));
    for (const run of runs) {
      for (let n = 0; n < CAMPAIGNS; n++) run.play(200);
      run.play(200, splitParty);
      run.play(200, underFog);
      run.seek(OPENINGS[id], MOST_SOUGHT);
    }
  }, 300_000);

  test("never throws, jams, leaks a hidden or distant character or lets a view go stale", () => {
    expect(runs.flatMap(({ faults }) => [...faults.values()])).toEqual([]);
  });

  test("gets every command accepted, or else add an opening for it", () => {
    expect(runs.flatMap(({ player }) => player.unplayed)).toEqual([]);
  });

  test.each(["en", "ru"] as const)("meets no refusal that cannot be put into %s", (locale) => {
    const messages = new Messages();
    const refusals = runs.flatMap((run) => [...run.refusals.values()]);
    const untold = refusals.filter(({ code, params }) => {
      try {
        return !messages.format(locale, `refusal.${code}`, params, id);
      } catch {
        return true;
      }
    });
    expect(untold.map(({ code, params }) => `${code} ${JSON.stringify(params)}`)).toEqual([]);
  });
});

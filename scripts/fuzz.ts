// Longer random play than the tests afford: `npm run fuzz -- [ruleset] [first seed] [seeds]`.
import { OPENINGS } from "@/rules/fuzz/openings";
import { FuzzRun } from "@/rules/fuzz/run";
import { RULESET_IDS, rulesetOf } from "@/rules/registry";

const CAMPAIGNS = 12;
const STEPS = 200;

const [only = "all", firstSeed = "1", seeds = "3"] = process.argv.slice(2);

for (const id of RULESET_IDS.filter((id) => only === "all" || only === id)) {
  const reported = new Set<string>();
  let unplayed: string[] | undefined;
  for (let seed = Number(firstSeed); seed < Number(firstSeed) + Number(seeds); seed++) {
    const run = new FuzzRun(rulesetOf(id), seed);
    for (let campaign = 0; campaign < CAMPAIGNS; campaign++) run.play(STEPS);
    run.seek(OPENINGS[id], 100);
    unplayed = run.player.unplayed.filter((type) => unplayed?.includes(type) ?? true);
    for (const { what, command, detail } of run.faults.values()) {
      if (reported.has(what)) continue;
      reported.add(what);
      process.exitCode = 1;
      console.log(`${id}, seed ${seed}: ${what}\n  after ${JSON.stringify(command).slice(0, 400)}`);
      if (detail) console.log(`  ${detail}`);
    }
  }
  console.log(`${id}: ${reported.size} faults. Never accepted: ${unplayed?.join(", ") || "none"}.`);
}

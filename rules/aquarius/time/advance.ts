import { z } from "zod";
import { defineAction } from "@/rules/core/command";
import { phrase } from "@/rules/core/phrase";
import { refuse } from "@/rules/core/refusal";
import { runningScenes } from "@/rules/core/scenes/scene";
import type { Transaction } from "@/rules/core/transaction";
import { characters } from "../characters/sheet";
import { alarms } from "./alarms";
import { dayOf, LONGEST_SPAN, timeOfDay, YEAR } from "./calendar";
import { clock } from "./clock";
import { type Pace, passTime } from "./passage";
import { latestOf } from "./scene-clocks";
import { summaries } from "./summary";
import { ROUND } from "./units";

function advanceTo(tx: Transaction, until: number, pace: Pace): void {
  const from = tx.one(clock).now;
  if (from >= until) return;
  tx.set(clock, { now: from, heading: until });
  // Written first, so that it stands above the cards of the checks that it stops at.
  const opening = { from, to: from, round: false, luckReturned: false, stories: [] };
  const entryId = tx.log(summaries, opening);
  const cast = tx.all(characters).filter(({ status }) => status === "active");
  const passed = passTime(tx, cast, until, pace);
  tx.revise(summaries, entryId, (summary) => void Object.assign(summary, passed));
}

/** `from` is the time that the GM was looking at, so two GMs pressing together move it once. */
export const advanceClock = defineAction({
  type: "clock.advance",
  who: "gm",
  input: {
    from: z.number().int(),
    seconds: z.number().int(),
    checks: z.enum(["stop", "roll"]).default("stop"),
  },
  run(tx, { from, seconds, checks }) {
    if (seconds <= 0) refuse("time-runs-forward");
    if (seconds > LONGEST_SPAN) refuse("span-too-long", { years: LONGEST_SPAN / YEAR });
    if (from !== tx.one(clock).now) refuse("clock-moved", {}, "conflict");
    const sceneIds = runningScenes(tx).map(({ id }) => id);
    // The rest of a span that stopped short was already counted from the latest clock.
    const resumed = tx.one(clock).heading === from + seconds;
    const until = (resumed ? from : latestOf(tx, sceneIds)) + seconds;
    for (const sceneId of sceneIds) tx.inScene(sceneId, () => advanceTo(tx, until, checks));
    const { now } = tx.one(clock);
    return phrase("clock-advanced", { day: dayOf(now), time: timeOfDay(now) });
  },
});

/** Gives up the rest of a span that stopped short. */
export const haltClock = defineAction({
  type: "clock.halt",
  who: "gm",
  input: {},
  run(tx) {
    tx.change(clock, (draft) => void (draft.heading = null));
    return phrase("clock-halted");
  },
});

export function passRound(tx: Transaction): void {
  const from = tx.one(clock).now;
  const ringing = tx.all(alarms).filter(({ at }) => at <= from + ROUND);
  const cast = ringing.flatMap(({ id }) => tx.find(characters, id) ?? []);
  const passed = passTime(tx, cast, from + ROUND, "round");
  if (passed.luckReturned || passed.stories.length > 0) {
    tx.log(summaries, { from, round: true, ...passed });
  }
}

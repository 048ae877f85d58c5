import { randomUUID } from "node:crypto";
import { TRPCClientError } from "@trpc/client";
import { describe, expect, test } from "vitest";
import { Chance } from "@/rules/fuzz/chance";
import { RandomPlayer, type Move } from "@/rules/fuzz/player";
import { RULESET_IDS, rulesetOf } from "@/rules/registry";
import { byKey, follow, wholeLog, type Follower } from "../support/follower";
import { seatPlayer } from "../support/players";
import { runningServer } from "../support/running-server";
import { registerGm, seatAt, type Seat } from "../support/seats";
import { DATABASES } from "../support/server";
import { until } from "../support/until";

const SEED = Number(process.env.FUZZ_SEED ?? 1);
const COMMITS = 100;
const MOST_STEPS = 2000;
const MOOD_STEPS = 25;
const TRIES = 3;

/** The commit's number, or null for a refusal. Anything else fails the test. */
async function outcome(seat: Seat, command: Move, key: string) {
  try {
    return (await seat.command(command, key)).seq;
  } catch (error) {
    const status = error instanceof TRPCClientError ? error.data?.httpStatus : undefined;
    if (status >= 400 && status < 500) return null;
    throw new Error(`${status} for ${JSON.stringify(command)}`, { cause: error });
  }
}

function sourcesOf({ records, replica }: Follower) {
  return [
    ...records.map(({ kind, id, view }) => ({ kind, id, data: view })),
    ...replica.entries
      .slice(-20)
      .map(({ kind, id, view }) => ({ kind: `${kind}-entry`, id, data: view })),
  ];
}

describe.each(DATABASES)("random play on %s", (database) => {
  const server = runningServer({ database, env: { DICE_SEED: String(SEED) } });

  test.each(RULESET_IDS)("every client of %s ends equal to a fresh snapshot", async (ruleset) => {
    const chance = new Chance(SEED);
    const player = new RandomPlayer(rulesetOf(ruleset), chance);
    // Most commands need a character, so play starts from the demo, with one for each player.
    const client = await registerGm(server());
    const { id } = await client.api.campaign.createDemo.mutate({ ruleset });
    const gm = await seatAt(client, id);
    const guests: Seat[] = [];
    for (const name of ["Vera", "Oleg", "Ida"]) guests.push((await seatPlayer(gm, name)).seat);
    const seats = [gm, ...guests];
    const followers = await Promise.all(seats.map((seat) => follow(seat)));

    let accepted = 0;
    for (let step = 0; step < MOST_STEPS && accepted < COMMITS; step++) {
      if (step % MOOD_STEPS === 0) player.changeMood();
      if (chance.happens(0.05)) chance.pick(followers)?.socket.io.engine.close();
      if (chance.happens(0.04)) {
        const role = chance.pick(["gm", "player", "player", "player", "spectator"]);
        await gm.command({ type: "seat.update", seatId: chance.pick(guests)?.seatId, role });
      }

      player.see(sourcesOf(followers[0]));
      const type = player.chooseType();
      for (let attempt = 0; attempt < TRIES && !type.startsWith("seat."); attempt++) {
        const sender = chance.happens(0.5) ? gm : chance.pick(guests);
        const [command, key] = [player.invent(type), randomUUID()];
        const copies = chance.happens(0.15) ? [key, key] : [key];
        const numbers = await Promise.all(copies.map((same) => outcome(sender, command, same)));
        // Dice can have one copy refused and the other accepted, but never make two commits.
        const commits = new Set(numbers.filter((seq) => seq !== null));
        expect(commits.size).toBeLessThan(2);
        if (commits.size === 0) continue;
        player.accepted(command);
        accepted++;
        break;
      }
    }

    // Or the server would go on playing while the views are compared.
    await gm.command({ type: "wait.limit", seconds: null });
    const end = await gm.command({ type: "chat.say", text: "The end" });
    for (const [index, seat] of seats.entries()) {
      const follower = await followers[index].reaches(end);
      await until("the connection", () => follower.socket.connected);
      const { entries } = follower.replica;
      expect(byKey(follower.records)).toEqual(byKey((await seat.snapshot()).records));
      expect(entries).toEqual((await wholeLog(seat)).slice(-entries.length));
      expect(follower.misplaced).toEqual([]);
    }
    expect(accepted).toBe(COMMITS);

    // What the process holds in memory is what it stored.
    const held = byKey((await gm.snapshot()).records);
    await gm.api.table.unshareView.mutate({ campaignId: gm.campaignId });
    expect(byKey((await gm.snapshot()).records)).toEqual(held);
  });
});

import { z } from "zod";
import { privateTo } from "../characters/actor";
import { characters } from "../characters/character";
import { defineCommand } from "../command";
import { announce } from "../entries/notice";
import { phrase } from "../phrase";
import { isBlocked } from "../prompts/waiting";
import { refuse } from "../refusal";
import { seats } from "../seats/seat";
import type { Transaction } from "../transaction";
import { lapse } from "./lapse";
import { spanOf } from "./span";
import { restartClocks, timed, timeLimit, timeLimitSchema, untimed } from "./time-limit";
import { waits, type Wait } from "./wait";

const NUDGE_PAUSE_MS = 60_000;

/** The longest subject's id, with a kind before it and a commit's number after. */
const waitIdSchema = z.string().min(1).max(100);

export const setTimeLimit = defineCommand({
  type: "wait.limit",
  who: "gm",
  input: { seconds: timeLimitSchema },
  run(tx, { seconds }) {
    if (tx.one(timeLimit).seconds === seconds) return;
    tx.set(timeLimit, { seconds, lapsedTurns: 0 });
    restartClocks(tx);
    if (seconds === null) announce(tx, phrase("time-limit-off"), { audience: "table" });
    else announce(tx, phrase("time-limit-set", spanOf(seconds)), { audience: "table" });
  },
});

export const nudge = defineCommand({
  type: "wait.nudge",
  who: "gm",
  input: { waitId: waitIdSchema },
  run(tx, { waitId }) {
    const wait = tx.find(waits, waitId) ?? refuse("wait-over", {}, "conflict");
    if (wait.seatId === null) refuse("nobody-to-nudge", {}, "conflict");
    if (tx.now - (wait.nudgedAt ?? 0) < NUDGE_PAUSE_MS) refuse("nudged-just-now", {}, "conflict");
    tx.put(waits, { ...wait, nudgedAt: tx.now });
  },
});

/** Nobody holds the seat, as after an import, or a secret question holds the turn up. */
function hadNoChance(tx: Transaction, { kind, seatId, characterId }: Wait): boolean {
  if (!tx.find(seats, seatId ?? "")?.accountIds.length) return true;
  return kind === "turn" && isBlocked(tx.view, characterId ?? "");
}

/** Does whatever the clock says is due, so sending it twice does it once. */
export const tend = defineCommand({
  type: "wait.tend",
  who: "server",
  input: {
    waitId: waitIdSchema,
    /** A deadline that fell before this was slept through, and starts afresh. */
    awakeSince: z.number(),
  },
  run(tx, { waitId, awakeSince }) {
    const wait = tx.find(waits, waitId);
    if (wait?.dueAt === undefined) return;
    const { remindAt, ...rest } = wait;
    if (tx.now < (remindAt ?? wait.dueAt)) return;
    if (wait.dueAt < awakeSince || hadNoChance(tx, wait)) {
      tx.put(waits, timed(tx, wait));
    } else if (remindAt !== undefined) {
      // A late reminder still gives its full warning.
      const late = remindAt < awakeSince || tx.now >= wait.dueAt ? tx.now - remindAt : 0;
      tx.put(waits, { ...rest, remindedAt: tx.now, dueAt: wait.dueAt + late });
    } else {
      lapse(tx, wait);
    }
  },
});

/** For a wait whose lapse was refused. It stays open, with no deadline. */
export const leaveToGm = defineCommand({
  type: "wait.lift",
  who: "server",
  input: { waitId: waitIdSchema },
  run(tx, { waitId }) {
    const wait = tx.find(waits, waitId);
    if (wait?.dueAt === undefined || tx.now < wait.dueAt) return;
    tx.put(waits, untimed(wait));
    const character = tx.find(characters, wait.characterId ?? "");
    if (!character) return;
    const line = phrase("lapse-left", { name: character.name });
    announce(tx, line, { audience: privateTo(character) });
  },
});

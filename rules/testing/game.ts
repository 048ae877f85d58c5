import { defineCommand } from "@/rules/core/command";
import { decide } from "@/rules/core/decide";
import type { Entry } from "@/rules/core/entries/kind";
import { sameJson } from "@/rules/core/json";
import { projectEntry } from "@/rules/core/projection/entries";
import { framesOf } from "@/rules/core/projection/frame";
import { projectRecords } from "@/rules/core/projection/records";
import type { Frame, Snapshot } from "@/rules/core/protocol";
import { loadRecords, newRecords } from "@/rules/core/records/load";
import { Reader } from "@/rules/core/records/reader";
import type { RecordStore } from "@/rules/core/records/store";
import { type Replica, replicaOf } from "@/rules/core/replica";
import type { Ruleset } from "@/rules/core/ruleset";
import { needsSnapshot } from "@/rules/core/scenes/scene";
import { seatOfAccount, seats, viewerOf } from "@/rules/core/seats/seat";
import type { Transaction } from "@/rules/core/transaction";
import { isHistory, nextUndo } from "@/rules/core/undo/history";
import { upgrade } from "@/rules/core/versions";
import { ANY_GM, type Role, type Viewer } from "@/rules/core/viewer";
import { waits } from "@/rules/core/waits/wait";
import { prompts } from "../core/prompts/prompt";
import { ownPrompts } from "../core/prompts/waiting";
import { checkBrief } from "./check-brief";
import { ScriptedDice, seededDice } from "./scripted-dice";
import { Sitter } from "./sitter";

function frozen<Value>(value: Value): Value {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return value;
  for (const part of Object.values(Object.freeze(value))) frozen(part);
  return value;
}

function comparable({ records, entries }: Replica): unknown {
  const shelves = [...records].filter(([, shelf]) => shelf.size > 0);
  return [Object.fromEntries(shelves.map(([k, shelf]) => [k, Object.fromEntries(shelf)])), entries];
}

/**
 * A campaign in memory, on the real `decide` and the real projections. Its records are frozen, and
 * after every commit it checks that each seat's frames have kept it equal to a fresh snapshot,
 * and that the quick answers of each new prompt would be accepted.
 */
export class Game {
  readonly dice: ScriptedDice;
  readonly store: RecordStore;
  readonly reader: Reader;
  readonly log = new Map<string, Entry>();
  readonly sitters: Sitter[] = [];
  readonly gm: Sitter;
  seq = 0;
  private ids = 0;

  /** With a seed, dice that the test does not script are rolled from it. */
  constructor(
    readonly ruleset: Ruleset,
    { seed }: { seed?: number } = {},
  ) {
    this.dice = new ScriptedDice(seed === undefined ? undefined : seededDice(seed));
    this.store = newRecords(ruleset);
    this.reader = new Reader(ruleset, this.store);
    frozen(this.store.everything());
    this.gm = this.seat("GM", "gm");
  }

  /** The same campaign and seats, as a later release of its rules would open them. */
  reopened(ruleset: Ruleset): Game {
    const game = new Game(ruleset);
    const { store } = loadRecords(ruleset, JSON.parse(JSON.stringify(this.store.everything())));
    const emptied = game.store.everything().map((before) => ({ ...before, before, after: null }));
    const filled = store.everything().map((after) => ({ ...after, before: null, after }));
    game.store.apply(frozen([...emptied, ...filled]));
    for (const [id, entry] of this.log) game.log.set(id, upgrade(ruleset.entries, entry));
    [game.seq, game.ids] = [this.seq, this.ids];
    game.gm.connect(this.gm.viewer);
    const others = this.sitters.slice(1);
    game.sitters.push(...others.map(({ seatId, viewer }) => new Sitter(game, seatId, viewer)));
    return game;
  }

  seat(name: string, role: Role = "player"): Sitter {
    const accountId = `account-${this.sitters.length}`;
    this.commit(ANY_GM, { type: "seat.join", accountId, name, role });
    const seatId = seatOfAccount(this.reader, accountId)?.id ?? "";
    const sitter = new Sitter(this, seatId, { seatId, role });
    this.sitters.push(sitter);
    return sitter;
  }

  /** Sets a scene directly, in a commit that is not an action. */
  arrange<Result>(change: (tx: Transaction) => Result): Result {
    const results: Result[] = [];
    const command = defineCommand({
      type: "arrange",
      who: "server",
      input: {},
      run: (tx) => void results.push(change(tx)),
    });
    const commands = new Map(this.ruleset.commands).set(command.type, command);
    this.commit(ANY_GM, { type: command.type }, undefined, { ...this.ruleset, commands });
    return results[0] as Result;
  }

  undo(): void {
    const { actionId } = this.reader.at(this.gm.view.sceneId).one(nextUndo);
    this.gm.send({ type: "action.undo", actionId: actionId ?? "none" });
  }

  /** The records, less undo's own and the waits, to compare before and after. */
  undoable(): Record<string, unknown> {
    const kept = this.store
      .everything()
      .filter(({ kind }) => !isHistory(kind) && kind !== waits.kind);
    return Object.fromEntries(kept.map(({ kind, id, data }) => [`${kind}/${id}`, data]));
  }

  snapshot(viewer: Viewer): Snapshot {
    const log = [...this.log.values()];
    const entries = log.flatMap((entry) => projectEntry(this.reader, viewer, entry) ?? []);
    return { seq: this.seq, records: projectRecords(this.reader, viewer), entries };
  }

  commit(
    sender: Viewer,
    command: unknown,
    sceneId?: string,
    ruleset: Ruleset = this.ruleset,
  ): void {
    const seq = this.seq + 1;
    const newId = (): string => `id${String(++this.ids).padStart(5, "0")}`;
    const outside = { now: Date.UTC(2026, 0, 1) + seq * 1000, dice: this.dice, newId };
    const decision = decide(
      { ruleset, records: this.store, seq, sender, sceneId, ...outside },
      command,
      {
        has: () => true,
        get: (id) => this.log.get(id) ?? null,
      },
    );
    this.seq = seq;
    this.store.apply(frozen(decision).changes);
    for (const { after } of decision.entries) this.log.set(after.id, after);
    const frameFor = framesOf(this.reader, { seq, ...decision });
    for (const sitter of this.sitters)
      this.deliver(sitter, needsSnapshot(decision.changes) ? null : frameFor);
    for (const { kind, id, before } of decision.changes) {
      if (kind === prompts.kind && !before) this.tryBrief(id);
    }
  }

  /** Tries each of a new prompt's quick answers, with dice of its own, and keeps nothing. */
  private tryBrief(promptId: string): void {
    const { ruleset, store: records } = this;
    const log = { has: () => true, get: (id: string) => this.log.get(id) ?? null };
    let ids = 0;
    const outside = { now: Date.UTC(2027, 0, 1), dice: seededDice(1), newId: () => `try${++ids}` };
    for (const { view, viewer: sender } of this.sitters) {
      const prompt = ownPrompts(view).find(({ id }) => id === promptId);
      if (!prompt) continue;
      checkBrief(ruleset, prompt, view, (command) => {
        decide({ ruleset, records, seq: this.seq + 1, sender, ...outside }, command, log);
      });
    }
  }

  private deliver(sitter: Sitter, frameFor: ((viewer: Viewer) => Frame | null) | null): void {
    const seat = this.reader.get(seats, sitter.seatId);
    if (seat.status === "removed") return;
    if (!frameFor || seat.role !== sitter.viewer.role) {
      sitter.connect(viewerOf(seat));
      return;
    }
    const frame = frameFor(sitter.viewer);
    if (frame) sitter.receive(frame);
    const fresh = replicaOf(this.snapshot(sitter.viewer));
    if (!sameJson(comparable(sitter.replica), comparable(fresh))) {
      throw new Error(`${seat.name} differs from a fresh snapshot: does a kind lack "watches"?`);
    }
  }
}

import { characters, type Identity } from "../characters/character";
import type { Loaded } from "../records/load";
import { Reader } from "../records/reader";
import type { RecordChange } from "../records/store";
import type { Ruleset } from "../ruleset";
import { isRunning, runningScenes } from "../scenes/scene";
import { seats } from "../seats/seat";
import type { Transaction } from "../transaction";
import { versionOf } from "../versions";
import { needsAtDoor, needsInScene, type Need } from "./needs";
import { noteMove, timed } from "./time-limit";
import { waits, type Wait } from "./wait";

function keyOf({ kind, subjectId, seatId, sceneId = null }: Need | Wait): string {
  return `${kind} ${subjectId} ${seatId} ${sceneId}`;
}

/** Sets the stored waits against what is needed now, in these scenes and in none. */
function compare(
  reader: Reader,
  sceneIds: readonly string[],
  cast: readonly Identity[],
): { begun: Need[]; ended: Wait[] } {
  const stored = reader
    .all(waits)
    .filter(({ sceneId }) => sceneId === null || sceneIds.includes(sceneId));
  const needs = sceneIds.flatMap((id) =>
    isRunning(reader, id) ? needsInScene(reader.at(id)) : [],
  );
  const unmatched = new Map(stored.map((wait) => [keyOf(wait), wait]));
  const begun: Need[] = [];
  for (const need of [...needs, ...needsAtDoor(reader, cast)]) {
    const wait = unmatched.get(keyOf(need));
    if (wait && (need.raised ?? 0) <= wait.since) unmatched.delete(keyOf(need));
    else begun.push(need);
  }
  return { begun, ended: [...unmatched.values()] };
}

function waitFor(need: Need, seq: number, since: number): Wait {
  const { kind, subjectId, seatId, characterId, what, sceneId = null } = need;
  const id = `${kind}-${subjectId}-${seq}`;
  return { id, kind, subjectId, seatId, characterId, sceneId, since, ...(what && { what }) };
}

/** A library may hold many characters, so most commands look only at those that they changed. */
function sheetsInQuestion(tx: Transaction): Identity[] {
  const changes = tx.records.changes();
  if (changes.some(({ kind }) => kind === seats.kind)) return tx.all(characters);
  const ids = new Set([
    ...changes.flatMap(({ kind, id }) => (kind === characters.kind ? id : [])),
    ...tx.all(waits).flatMap(({ kind, subjectId }) => (kind === "sheet" ? subjectId : [])),
  ]);
  return [...ids].flatMap((id) => tx.find(characters, id) ?? []);
}

function everyScene(reader: Reader): string[] {
  return runningScenes(reader).map(({ id }) => id);
}

/** A command costs nothing in the scenes that it did not enter, unless it changed who plays. */
function scenesInQuestion(tx: Transaction): string[] {
  const reseated = tx.records.changes().some(({ kind }) => kind === seats.kind);
  return [...new Set([...tx.scenesEntered, ...(reseated ? everyScene(tx) : [])])];
}

/** The last step of every command. */
export function settleWaits(tx: Transaction): void {
  const { begun, ended } = compare(tx, scenesInQuestion(tx), sheetsInQuestion(tx));
  for (const { id } of ended) tx.remove(waits, id);
  if (tx.sender.seatId !== null && begun.length + ended.length > 0) noteMove(tx);
  for (const need of begun) {
    tx.put(waits, timed(tx, waitFor(need, tx.seq, Math.max(tx.now, need.raised ?? 0))));
  }
}

/**
 * Gives waits to a campaign of a release that stored none, the same in every process. A turn had
 * no time of its own, so it counts from the campaign's last commit.
 */
export function withWaits(ruleset: Ruleset, { store, upgraded }: Loaded, playedAt: number): Loaded {
  const { kind } = waits;
  const reader = new Reader(ruleset, store);
  const { begun, ended } = compare(reader, everyScene(reader), reader.all(characters));
  const changes: RecordChange[] = [
    ...ended.map(({ id }) => ({ kind, id, before: store.find(kind, id) ?? null, after: null })),
    ...begun.map((need) => {
      const data = waitFor(need, 0, need.raised ?? playedAt);
      const after = { kind, id: data.id, version: versionOf(waits), rev: 0, data };
      return { kind, id: data.id, before: null, after };
    }),
  ];
  store.apply(changes);
  return { store, upgraded: [...upgraded, ...changes] };
}

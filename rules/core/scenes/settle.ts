import { characters, identityChanged, sceneOfCharacter } from "../characters/character";
import { playerOf } from "../characters/player";
import { FIRST_SCENE } from "../protocol";
import { Reader } from "../records/reader";
import type { RecordChange } from "../records/store";
import { seats } from "../seats/seat";
import type { Transaction } from "../transaction";
import { isRunning, runningScenes, scenes } from "./scene";
import { scenesOf } from "./standpoint";
import { whereabouts, type Whereabouts } from "./whereabouts";
import { possibleWitnesses, witnessesIn } from "./witnesses";

function mayHaveMoved(change: RecordChange): boolean {
  const kinds: string[] = [scenes.kind, seats.kind, whereabouts.kind];
  return kinds.includes(change.kind) || identityChanged(change);
}

/** Undo can take a scene from under what came to it since, by a command that undo leaves. */
function rescueStranded(tx: Transaction, sceneId: string): void {
  for (const character of tx.all(characters)) {
    const where = sceneOfCharacter(character);
    if (where !== null && !isRunning(tx, where)) tx.put(characters, { ...character, sceneId });
  }
  for (const kind of tx.ruleset.records.values()) {
    if (!kind.perScene) continue;
    for (const record of [...tx.records.all(kind.kind)]) {
      if (record.id !== FIRST_SCENE && !isRunning(tx, record.id)) tx.write(record, undefined);
    }
  }
}

function workOut(tx: Transaction, running: string[], fallback: string): Whereabouts {
  const played = tx.all(characters).flatMap((character) => {
    const [witness, sceneId] = [playerOf(tx, character.id), sceneOfCharacter(character)];
    return witness && sceneId && tx.get(seats, witness).role === "player"
      ? { witness, sceneId }
      : [];
  });
  const among = (some: typeof played): string[] =>
    running.filter((id) => some.some(({ sceneId }) => sceneId === id));
  const party = played.length > 0 ? among(played) : [fallback];
  const following = Object.fromEntries(
    Object.entries(tx.one(whereabouts).following).filter(([, id]) => running.includes(id)),
  );
  const witnesses = possibleWitnesses(tx).flatMap((witness): [string, string[]][] => {
    const own = among(played.filter((each) => each.witness === witness));
    const where = own.length > 0 ? own : [following[witness] ?? []].flat();
    return where.some((id) => id !== party[0]) ? [[witness, where]] : [];
  });
  return { running, party, following, witnesses: Object.fromEntries(witnesses) };
}

function noteVisitors(tx: Transaction): void {
  const all = tx.one(whereabouts);
  for (const scene of runningScenes(tx)) {
    if (scene.visitors === "all") continue;
    const here = possibleWitnesses(tx).filter((each) => scenesOf(all, each).includes(scene.id));
    const together = witnessesIn(tx, scene.id) === null;
    tx.put(scenes, {
      ...scene,
      visitors: together ? "all" : [...new Set([...scene.visitors, ...here])],
    });
  }
}

function settleWhereabouts(tx: Transaction): void {
  const running = runningScenes(tx).map(({ id }) => id);
  const fallback = tx.one(whereabouts).party.find((id) => running.includes(id)) ?? running[0];
  if (fallback === undefined) throw new Error("No scene is running");
  rescueStranded(tx, fallback);
  tx.set(whereabouts, workOut(tx, running, fallback));
  noteVisitors(tx);
}

/** A commit that moves people is witnessed by those who came and by those who left. */
function stampWitnesses(tx: Transaction, earlier: Reader): void {
  for (const { before, after: entry } of tx.journal.changes()) {
    if (before || entry.witnesses || entry.audience !== "all") continue;
    const sceneId = entry.sceneId ?? FIRST_SCENE;
    const [were, are] = [witnessesIn(earlier, sceneId), witnessesIn(tx, sceneId)];
    if (were && are) tx.journal.write({ ...entry, witnesses: [...new Set([...were, ...are])] });
  }
}

/** After every command, and outside its action: who is where, and who saw what was logged. */
export function settleScenes(tx: Transaction): void {
  if (tx.records.changes().some(mayHaveMoved)) settleWhereabouts(tx);
  stampWitnesses(tx, new Reader(tx.ruleset, tx.records.base));
}

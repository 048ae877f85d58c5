import { isObject } from "../json";
import { FIRST_SCENE } from "../protocol";
import { refuse } from "../refusal";
import type { Transaction } from "../transaction";
import { isRunning } from "./scene";
import { isIn, scenesOfViewer, whereabouts } from "./whereabouts";

/** What a command is about. These decide its scene, whichever one its sender was looking at. */
const SUBJECTS = ["characterId", "promptId", "waitId", "entryId"];
const NAMES_A_RECORD = /Ids?$|^(party|foes)$/;
const MOST_LOOKED_UP = 5;

function* idsIn(value: unknown, field = ""): Generator<[field: string, id: string]> {
  if (Array.isArray(value)) for (const item of value) yield* idsIn(item, field);
  else if (isObject(value))
    for (const [name, inner] of Object.entries(value)) yield* idsIn(inner, name);
  else if (typeof value === "string" && NAMES_A_RECORD.test(field)) yield [field, value];
}

function sceneOfId(tx: Transaction, field: string, id: string): string | null | undefined {
  if (field === "sceneId") return id;
  if (field === "entryId")
    return tx.journal.read([id]).map((entry) => entry.sceneId ?? FIRST_SCENE)[0];
  if (field === "turnId") {
    const hasIt = (sceneId: string): boolean =>
      tx.ruleset.topics.some(({ turns }) =>
        turns?.(tx.at(sceneId)).some(({ turnId }) => turnId === id),
      );
    return tx.one(whereabouts).running.find(hasIt);
  }
  for (const kind of tx.ruleset.records.values()) {
    const record = kind.sceneOf && tx.records.find(kind.kind, id);
    if (record) return tx.sceneOf(kind, record);
  }
  return undefined;
}

/** Where a command acts: with its subject, else where it was sent, else with what it names. */
export function actingScene(tx: Transaction, command: unknown, sent: string | undefined): string {
  const [own = FIRST_SCENE] = scenesOfViewer(tx, tx.sender);
  if ((sent ?? own) === own && tx.one(whereabouts).running.length === 1) return own;

  const allowed = (id: string | null | undefined): id is string =>
    typeof id === "string" && isRunning(tx, id) && isIn(tx, tx.sender, id);
  if (sent !== undefined && !isIn(tx, tx.sender, sent)) refuse("not-in-scene", {}, "conflict");
  const given = isObject(command) ? command : {};
  for (const field of SUBJECTS) {
    const id = given[field];
    const sceneId = typeof id === "string" ? sceneOfId(tx, field, id) : undefined;
    if (allowed(sceneId)) return sceneId;
  }
  if (sent !== undefined) return allowed(sent) ? sent : refuse("not-in-scene", {}, "conflict");
  let left = MOST_LOOKED_UP;
  for (const [field, id] of idsIn(given)) {
    const sceneId = sceneOfId(tx, field, id);
    if (allowed(sceneId)) return sceneId;
    if (--left === 0) break;
  }
  return own;
}

import { characters } from "../characters/sheet";
import type { Listener, Transaction } from "@/rules/core/transaction";
import { on } from "@/rules/core/events";
import { refuse } from "@/rules/core/refusal";
import type { Reader } from "@/rules/core/records/reader";
import {
  characterArrived,
  characterDeparting,
  sceneBegun,
  scenesMeeting,
} from "@/rules/core/scenes/events";
import { attend } from "./alarms";
import { cares } from "./care";
import { clock } from "./clock";
import { isChange } from "./dues";
import { forecast } from "./forecast";
import { passTime } from "./passage";
import { summaries } from "./summary";

export function latestOf(reader: Reader, sceneIds: readonly string[]): number {
  return Math.max(...sceneIds.map((id) => reader.at(id).one(clock).now));
}

/** Checks played in a heap would leave a player no say between them, and their friends no time to help. */
function requireFewChecks(tx: Transaction, until: number): void {
  for (const { character, omens } of forecast([tx.view], until).characters) {
    const checks = omens
      .filter(({ kind }) => !isChange(kind))
      .reduce((sum, { count }) => sum + count, 0);
    if (!character.npc && checks > 1) refuse("scene-behind", { name: character.name }, "conflict");
  }
}

/** A fight moves only its own scene's clock, so the others live those seconds when they meet it. */
function catchUp(tx: Transaction, until: number): void {
  const from = tx.one(clock).now;
  if (from >= until) return;
  requireFewChecks(tx, until);
  const cast = tx.all(characters).filter(({ status }) => status === "active");
  const passed = passTime(tx, cast, until, "round");
  if (passed.luckReturned || passed.stories.length > 0) {
    tx.log(summaries, { from, round: true, ...passed });
  }
}

export const SCENE_CLOCKS: Listener[] = [
  on(sceneBegun, (tx, { fromId }) => tx.set(clock, { now: latestOf(tx, [fromId]), heading: null })),
  on(scenesMeeting, (tx, { sceneIds }) => {
    const latest = latestOf(tx, sceneIds);
    for (const sceneId of sceneIds) tx.inScene(sceneId, () => catchUp(tx, latest));
  }),
  on(characterDeparting, (tx, { characterId, company }) => {
    for (const { id, doctorId } of tx.all(cares)) {
      const pair = [id, doctorId];
      if (!pair.includes(characterId) || pair.every((each) => company.includes(each))) continue;
      tx.remove(cares, id);
      attend(tx, id);
    }
  }),
  on(characterArrived, (tx, { characterId }) => void attend(tx, characterId)),
];

import { characterAdded } from "@/rules/core/characters/add";
import { characterLeaving } from "@/rules/core/characters/create";
import { sheetReplaced } from "@/rules/core/characters/numbers";
import { on } from "@/rules/core/events";
import type { Reader } from "@/rules/core/records/reader";
import { refuse } from "@/rules/core/refusal";
import type { Transaction } from "@/rules/core/transaction";
import { defineTopic } from "@/rules/core/topic";
import { keepCondition, makeWhole } from "../characters/blank";
import { characters } from "../characters/sheet";
import { roundEnded, turnEnded } from "../rounds/fight";
import { conditionRuled, died, struck, wounded } from "../damage/inflict";
import { advanceClock, haltClock, passRound } from "./advance";
import { alarms, attend } from "./alarms";
import { briefs } from "./briefs";
import { cares } from "./care";
import { clock } from "./clock";
import { afterDeed } from "./deed";
import { deathPrompt, dropDoom } from "./doom";
import { afterAid, giveAid, stopDying } from "./dying";
import { deprive, endHazard, ignite, splash } from "./hazards";
import { makeJump, takeFall } from "./jumps";
import { afterOrdeal } from "./ordeals";
import { SCENE_CLOCKS } from "./scene-clocks";
import { endSleep, rouse, sleepPrompt, startSleep } from "./sleep";
import { summaries } from "./summary";
import { fireTable, timeSettings } from "./tables";
import { beginTreatment, dropCares, endTreatment, regenerate } from "./treatment";

function conditionChanged(tx: Transaction, { characterId }: { characterId: string }): void {
  if (tx.get(characters, characterId).sheet.life === "dead") {
    dropDoom(tx, characterId);
    dropCares(tx, characterId);
  }
  attend(tx, characterId);
}

function verify(reader: Reader): void {
  const backwards = reader.one(fireTable).rows.find(({ least, most }) => least > most);
  if (backwards) refuse("fire-backwards", { row: backwards.name });
}

export const timeTopic = defineTopic({
  commands: [
    advanceClock,
    haltClock,
    giveAid,
    stopDying,
    beginTreatment,
    endTreatment,
    regenerate,
    ignite,
    splash,
    deprive,
    endHazard,
    takeFall,
    makeJump,
    startSleep,
    endSleep,
  ],
  records: [clock, alarms, cares],
  ruleTables: [fireTable],
  settings: [timeSettings],
  entries: [summaries],
  prompts: [deathPrompt, sleepPrompt],
  briefs,
  sequels: [afterOrdeal, afterAid, afterDeed],
  listeners: [
    ...SCENE_CLOCKS,

    on(roundEnded, passRound),
    on(characterAdded, (tx, { characterId, fromPlay }) => {
      attend(tx, characterId, fromPlay ? makeWhole : undefined);
    }),
    on(sheetReplaced, (tx, { characterId, was }) => {
      attend(tx, characterId, (sheet) => keepCondition(sheet, was));
    }),
    // An edit of the tables can bring a check forward, and it rings no alarm.
    on(turnEnded, (tx, { characterId }) => {
      if (tx.find(characters, characterId)) attend(tx, characterId);
    }),
    on(struck, (tx, { characterId }) => rouse(tx, characterId)),
    on(wounded, conditionChanged),
    on(died, conditionChanged),
    on(conditionRuled, conditionChanged),
    on(characterLeaving, (tx, { characterId }) => {
      dropCares(tx, characterId);
      tx.remove(alarms, characterId);
    }),
  ],
  verify,
});

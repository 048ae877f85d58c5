import { characterLeaving } from "@/rules/core/characters/create";
import { on } from "@/rules/core/events";
import { defineTopic } from "@/rules/core/topic";
import { rollFromSheet } from "./free-check";
import { DEED_COMMANDS } from "./deeds";
import { fightEncounter } from "./encounter";
import { fight } from "./fight";
import { FIGHT_COMMANDS } from "./fight-commands";
import { leaveFight } from "./muster";
import { isOwnTurn } from "./order";
import { roundSettings } from "./settings";

export const roundsTopic = defineTopic({
  commands: [...FIGHT_COMMANDS, ...DEED_COMMANDS, rollFromSheet],
  records: [fight],
  settings: [roundSettings],
  listeners: [
    fightEncounter,
    on(characterLeaving, (tx, { characterId }) => leaveFight(tx, characterId)),
  ],
  awaits: (view) => Number(isOwnTurn(view)),
});

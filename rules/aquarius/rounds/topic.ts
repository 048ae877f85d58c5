import { characterLeaving } from "@/rules/core/characters/create";
import { on } from "@/rules/core/events";
import { phrase } from "@/rules/core/phrase";
import { characterDeparting, sceneStopping } from "@/rules/core/scenes/events";
import { defineTopic } from "@/rules/core/topic";
import { actionEnding } from "@/rules/core/transaction";
import { rollFromSheet } from "./free-check";
import { DEED_COMMANDS } from "./deeds";
import { fightEncounter } from "./encounter";
import { fight } from "./fight";
import { FIGHT_COMMANDS } from "./fight-commands";
import { leaveFight } from "./muster";
import { roundSettings } from "./settings";
import { passOverFallen } from "./turns";

export const roundsTopic = defineTopic({
  commands: [...FIGHT_COMMANDS, ...DEED_COMMANDS, rollFromSheet],
  records: [fight],
  settings: [roundSettings],
  listeners: [
    on(characterDeparting, (tx, { characterId }) => leaveFight(tx, characterId)),
    on(sceneStopping, (tx) => tx.set(fight, fight.initial)),

    fightEncounter,
    on(actionEnding, passOverFallen),
    on(characterLeaving, (tx, { characterId }) => leaveFight(tx, characterId)),
  ],
  turns(reader) {
    const { turnId, acting, round } = reader.one(fight);
    if (turnId === null) return [];
    const what = acting ? phrase("to-take-turn", { round }) : phrase("nobody-can-act", { round });
    return [{ turnId, characterId: acting, what }];
  },
});

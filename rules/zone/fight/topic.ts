import { characterLeaving } from "@/rules/core/characters/create";
import { on } from "@/rules/core/events";
import { phrase } from "@/rules/core/phrase";
import { characterDeparting, sceneStopping } from "@/rules/core/scenes/events";
import { defineTopic } from "@/rules/core/topic";
import { conditionChanged } from "../characters/events";
import { contests } from "./contest";
import { currentFight, fights, isActing } from "./fight";
import { closeFight, end, join, leave, withdraw } from "./roster";
import { moveOn } from "./rounds";
import { FIGHT_RULINGS } from "./rulings";
import { start } from "./start";
import { fightSettings } from "./tables";
import { act, endTurn, passTurn } from "./turn";

export const fightTopic = defineTopic({
  commands: [start, join, leave, end, act, endTurn, passTurn, ...FIGHT_RULINGS],
  records: [fights],
  settings: [fightSettings],
  entries: [contests],
  listeners: [
    on(characterDeparting, (tx, { characterId }) => withdraw(tx, characterId)),
    on(sceneStopping, (tx) => tx.all(fights).forEach((fight) => closeFight(tx, fight))),

    on(characterLeaving, (tx, { characterId }) => withdraw(tx, characterId)),
    on(conditionChanged, moveOn),
  ],
  turns(reader) {
    const fight = currentFight(reader);
    if (!fight) return [];
    const what = phrase("turn-in-round", { round: fight.round });
    return Object.entries(fight.fighters)
      .filter(([id]) => isActing(reader, fight, id))
      .map(([characterId, { turnId }]) => ({ turnId, characterId, what }));
  },
});

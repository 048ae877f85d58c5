import { characterLeaving } from "@/rules/core/characters/create";
import { on } from "@/rules/core/events";
import { defineTopic } from "@/rules/core/topic";
import { conditionChanged } from "../characters/events";
import { contests } from "./contest";
import { fights } from "./fight";
import { turnsIn } from "./lookup";
import { end, join, leave, withdraw } from "./roster";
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
    on(characterLeaving, (tx, { characterId }) => withdraw(tx, characterId)),
    on(conditionChanged, moveOn),
  ],
  awaits(view) {
    const { role, seatId } = view.viewer;
    return turnsIn(view).filter((turn) => (turn.seatId ? turn.seatId === seatId : role === "gm"))
      .length;
  },
});

import { z } from "zod";
import { announce } from "@/rules/core/entries/notice";
import { phrase } from "@/rules/core/phrase";
import { ask, cancelPrompts, promptsOf } from "@/rules/core/prompts/ask";
import { definePrompt } from "@/rules/core/prompts/kind";
import type { Transaction } from "@/rules/core/transaction";
import { characters } from "../characters/sheet";
import { fight } from "../rounds/fight";
import { leaveFight } from "../rounds/muster";
import { changeCar } from "./cars";
import { CHARTED_ROUNDS, chaseId, ROUNDS_TO_OBSTACLE } from "../vehicles/figures";
import { fightItOut, finishChase } from "./finish";
import { carsIn, gapAfter, occupantsOf, onTheTail, runningChase } from "../vehicles/lane";
import { offerObstacle, withdrawObstacle } from "./obstacle";
import { carryOn } from "./progress";
import { chases, type ChaseView } from "../vehicles/record";

export const alongsidePrompt = definePrompt({
  kind: "chase-alongside",
  data: z.object({}),
  answer: z.enum(["go-on", "stop", "fight"]),
  view: () => ({}),
  fallback: () => "go-on" as const,
  resolve(tx, _, answer) {
    if (answer === "go-on") carryOn(tx);
    else if (answer === "stop") finishChase(tx, "caught");
    else fightItOut(tx);
  },
  cancel: carryOn,
  survivesLeaving: true,
});
export type AlongsidePrompt = typeof alongsidePrompt;

function askAlongside(tx: Transaction, chase: ChaseView): void {
  if (promptsOf(tx, alongsidePrompt).length > 0) return;
  const blocks = carsIn(chase).flatMap(occupantsOf);
  // Players learn of a question only through a character whom they know.
  const characterId = blocks.find((id) => tx.find(characters, id)?.hidden === false) ?? null;
  ask(tx, alongsidePrompt, { characterId, forGm: true, blocks, data: {} });
}

/** Acts on gaps that have just changed. `drewLevel` is whether a pursuer has just come up. */
export function judgeGaps(tx: Transaction, drewLevel: boolean): void {
  const chase = runningChase(tx.view);
  if (!chase) return;
  const shaken = onTheTail(chase).filter(({ gap }) => gap >= chase.escapeAt);
  if (shaken.length === onTheTail(chase).length) {
    finishChase(tx, "escaped");
    return;
  }
  if (drewLevel) askAlongside(tx, chase);
  for (const { id, place } of shaken) {
    changeCar(tx, id, (car) => void (car.lost = true));
    announce(tx, phrase("pursuer-lost", { place }));
  }
  const gone = shaken.flatMap(occupantsOf);
  cancelPrompts(tx, ({ kind, characterId }) => {
    return kind.startsWith("chase-") && characterId !== null && gone.includes(characterId);
  });
  // Whoever is acting leaves last, so that the turn passes to someone who stays.
  const { acting } = tx.one(fight);
  for (const id of gone.toSorted((a, b) => Number(a === acting) - Number(b === acting))) {
    leaveFight(tx, id);
  }
}

/** The one change of the gaps in a round. */
export function moveGaps(tx: Transaction): void {
  const before = runningChase(tx.view);
  if (!before || before.moved) return;
  const { quarry, pursuers } = before;
  const moves = pursuers
    .filter(({ lost }) => !lost)
    .map((car) => ({ ...car, to: gapAfter(car.gap, quarry.speed, car.speed) }));
  const changed = moves.some(({ gap, to }) => gap !== to);
  const { steady } = tx.update(chases, chaseId(tx), (chase) => {
    chase.moved = true;
    chase.moves++;
    chase.steady = changed ? 0 : chase.steady + 1;
    for (const { id, to, gaps } of moves) {
      const car = chase.cars[id];
      if (car) Object.assign(car, { gap: to, gaps: [...gaps, to].slice(-CHARTED_ROUNDS) });
    }
  });
  for (const { gap, to, place } of moves) {
    const trend = to === 0 ? "alongside" : ["closes", "stays", "opens"][Math.sign(to - gap) + 1];
    const params = { gap: to, trend: trend ?? "", place: pursuers.length > 1 ? place : 0 };
    announce(tx, phrase("gap-moves", params));
  }
  if (changed) withdrawObstacle(tx);
  else if (steady % ROUNDS_TO_OBSTACLE === 0) offerObstacle(tx);
  judgeGaps(
    tx,
    moves.some(({ to, speed }) => to === 0 && speed > quarry.speed),
  );
}

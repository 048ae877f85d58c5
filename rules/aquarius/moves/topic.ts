import { z } from "zod";
import { targetCharacter } from "@/rules/core/characters/access";
import { audienceFor } from "@/rules/core/characters/actor";
import { defineAction } from "@/rules/core/command";
import { announce } from "@/rules/core/entries/notice";
import type { Position } from "@/rules/core/map/distance";
import { positionSchema, viaSchema, walkToken } from "@/rules/core/map/pieces";
import { type Phrase, phrase } from "@/rules/core/phrase";
import { refuse } from "@/rules/core/refusal";
import { idSchema, whole } from "@/rules/core/schemas";
import { defineTopic } from "@/rules/core/topic";
import type { Transaction } from "@/rules/core/transaction";
import { characters, type Figure } from "../characters/sheet";
import { liveLandings } from "../grenades/landing";
import { bearingOf } from "../positions/bearing";
import { isConcealed, isOutOfSight, placeOf, tokenOf } from "../positions/place";
import { oppose, stepTo } from "../positions/placing";
import { FARTHEST } from "../positions/spot";
import { declarationShape, spendAction } from "../rounds/actions";
import { readyFighter } from "../rounds/deeds";
import { changeFighter } from "../rounds/fight";
import { metresLeft, sprintLength, walkObstacle } from "../rounds/movement";
import { requireNone } from "../rounds/obstacle";
import { endTurnIfSpent } from "../rounds/turns";
import { destinationOf, type Way } from "./route";
import { metresAlong } from "./stride";

const wayShape = {
  characterId: idSchema,
  metres: whole(1, FARTHEST),
  otherId: idSchema.optional(),
  away: z.boolean().default(false),
  to: positionSchema.optional(),
  via: viaSchema,
};

function readyMover(tx: Transaction, { characterId }: Way): Figure {
  const mover = readyFighter(tx, characterId);
  requireNone(walkObstacle(tx.view, characterId));
  return mover;
}

function otherOf(tx: Transaction, { characterId, otherId, to }: Way): Figure | undefined {
  if (otherId === undefined) return undefined;
  if (otherId === characterId) refuse("moving-to-oneself");
  if (to) refuse("one-way");
  const other = targetCharacter(tx, characters, otherId);
  if (isOutOfSight(tx.seenBy(tx.sender), otherId)) refuse("out-of-sight", { name: other.name });
  return other;
}

function carryToken(tx: Transaction, { characterId, metres, via = [] }: Way, to: Position): void {
  if (tokenOf(tx.view, characterId)?.mapId !== to.mapId) refuse("mover-off-map");
  const points = walkToken(tx, characterId, to, via);
  if (metresAlong(tx.view, points) > metres) refuse("too-far-to-go", { most: metres });
}

function travel(tx: Transaction, mover: Figure, way: Way, gait: "move" | "sprint"): Phrase {
  const { id, name } = mover;
  const { metres, to } = way;
  const other = otherOf(tx, way);
  const end = destinationOf(tx.view, way);
  if (to) carryToken(tx, way, to);
  else if (end) {
    if (other) oppose(tx, id, other.id);
    stepTo(tx, id, end, other?.id ?? null);
  }

  const outOfView = [mover, other].some(
    (one) => one && !one.hidden && isConcealed(tx.view, one.id),
  );
  if (other && end && !outOfView) {
    const apart = bearingOf(tx.view, id, other.id).metres;
    const told = phrase("moves-by", { name, gait, metres, other: other.name, apart });
    announce(tx, told, { audience: audienceFor(mover, other) });
  } else {
    announce(tx, phrase("moves", { name, gait, metres }), { audience: audienceFor(mover) });
  }
  changeFighter(tx, id, ({ tally }) => void (tally.moved += metres));
  // The round must not end, and set a grenade off, before the token has been dragged.
  const dragAwaited =
    !to &&
    placeOf(tx.view, id).on === "map" &&
    liveLandings(tx.view).some(({ on }) => on === "map");
  if (!dragAwaited) endTurnIfSpent(tx, id);
  return phrase("moved", { name, gait });
}

const move = defineAction({
  type: "turn.move",
  who: "player",
  input: { ...wayShape, ...declarationShape },
  run(tx, { actions, moment, ...way }) {
    const mover = readyMover(tx, way);
    const most = metresLeft(tx.view, mover.id, actions);
    spendAction(tx, mover.id, { actions, moment });
    if (way.metres > most) refuse("too-far-to-go", { most });
    return travel(tx, mover, way, "move");
  },
});

const sprint = defineAction({
  type: "turn.sprint",
  who: "player",
  input: { ...wayShape, moment: declarationShape.moment },
  run(tx, { moment, ...way }) {
    const mover = readyMover(tx, way);
    const most = sprintLength(tx.view, mover.id);
    spendAction(tx, mover.id, { whole: true, moment });
    if (way.metres > most) refuse("too-far-to-go", { most });
    return travel(tx, mover, way, "sprint");
  },
});

export const movesTopic = defineTopic({ commands: [move, sprint] });

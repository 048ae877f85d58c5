import { expect, test } from "vitest";
import { positionOf } from "@/rules/core/map/distance";
import { at, Floor } from "@/rules/core/map/testing";
import { refusalOf } from "@/rules/testing/refusal-of";
import { fight } from "../testing/scene";

test("[turn] under fog a step is the turn's action, and undo takes both back", () => {
  const { game, gm, vera } = fight({ vera: {}, dog: { npc: true } });
  const floor = new Floor(gm);
  floor.twoRooms();
  floor.move(vera.id, [5, 5]);
  floor.move(vera.id, [6, 6], vera.seat);
  expect(vera.fighter?.action, "with no fog, token.move is free").toBe(true);

  floor.send({ type: "map.update", fog: true });
  expect(refusalOf(() => floor.move(vera.id, [12, 6], vera.seat))).toBe("no-way-through");
  floor.move(vera.id, [8, 8], vera.seat);
  expect(refusalOf(() => floor.move(vera.id, [3, 3], vera.seat))).toBe("token-spent");
  game.undo();
  expect([vera.fighter?.action, positionOf(gm.view, vera.id)]).toMatchObject([true, at(6, 6)]);
});

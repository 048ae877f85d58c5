import { expect, test } from "vitest";
import { notices } from "@/rules/core/entries/notice";
import { ANY_GM } from "@/rules/core/viewer";
import { tend } from "@/rules/core/waits/testing";
import { ownWaits } from "@/rules/core/waits/waiting";
import { refusalOf } from "@/rules/testing/refusal-of";
import { fight } from "./attacks/testing";
import { scene } from "./testing/scene";

const LIMIT = { type: "wait.limit", seconds: 4 };

test("[luck] a deadline accepts the roll, and spends no xp", () => {
  const { vera, gm, game, dice } = scene({ vera: { luck: 2, sheet: { xp: 50 } } });
  gm.send(LIMIT);
  dice.next(1, 1);
  vera.does("check.roll", { test: { skill: "observation" }, difficulty: 5 });
  expect(vera.seat.prompts).toMatchObject([{ kind: "luck" }]);
  tend(game, ownWaits(vera.seat.view)[0].id, 4);
  expect(vera.seat.prompts).toEqual([]);
  expect(vera.sheet).toMatchObject({ xp: 50, luck: 2 });
});

test("[death] a default that would kill a player's character is left to people", () => {
  const { guard, vera, gm, game, dice } = fight({
    guard: { npc: true, agility: 5, weapons: ["ak47"] },
    vera: { agility: 1, wounds: ["heavy", "heavy"] },
  });
  gm.send(LIMIT);
  guard.shoots(vera, { mode: "burst" });
  const [{ id }] = ownWaits(vera.seat.view);
  const before = game.undoable();
  dice.next(Array(80).fill(6));
  expect(refusalOf(() => tend(game, id, 4))).toBe("lapse-kills");
  expect(game.undoable()).toEqual(before);

  game.commit(ANY_GM, { type: "wait.lift", waitId: id });
  expect(vera.seat.prompts).toMatchObject([{ kind: "defence" }]);
  expect(ownWaits(vera.seat.view)[0].dueAt).toBeUndefined();
  expect(gm.latest(notices).phrase.code).toBe("lapse-left");
});

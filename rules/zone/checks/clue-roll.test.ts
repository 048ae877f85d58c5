import { expect, test } from "vitest";
import { scene } from "../testing/scene";
import { checkCards } from "./card";

test("a roll for a clue gives it to whoever passes, and a ruling moves only that one's", () => {
  const { vera, gleb, gm, game, dice } = scene({ vera: {}, gleb: {} });
  const clue = { pageId: "depot", key: "k", title: "Fresh tracks" };
  const characterIds = [vera.id, gleb.id];
  const knows = () => [vera, gleb].map(({ seat }) => seat.view.all("clue").length === 1);
  gm.send({ type: "check.request", characterIds, test: "identify", target: 12, clue });
  dice.next(18, 3);
  vera.answers("roll");
  gleb.answers("roll");
  expect(knows()).toEqual([true, false]);
  expect(gleb.seat.traffic).not.toMatch(/Fresh tracks|clue/);

  const [hers, his] = gm.entries(checkCards);
  gm.send({ type: "check.overrule", entryId: his.id, success: true });
  gm.send({ type: "check.overrule", entryId: hers.id, success: false });
  expect(knows()).toEqual([false, true]);
  game.undo();
  expect(knows()).toEqual([true, true]);
});

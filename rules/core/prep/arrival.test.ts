import { expect, test } from "vitest";
import { rulesetOf } from "@/rules/registry";
import { Game } from "@/rules/testing/game";
import { castOf } from "../characters/cast";
import { mapOnTable, metresBetween, tokensOn } from "../map/distance";
import { ANY_GM } from "../viewer";
import { encounters } from "./encounters";

/** The demo's yard is 40 m across, and its party stands in a corner. */
function meetAt(metres) {
  const game = new Game(rulesetOf("aquarius"), { seed: 7 });
  const player = game.seat("Zoya");
  game.commit(ANY_GM, {
    type: "demo.build",
    locale: "en",
    imageId: "plan",
    width: 1600,
    height: 1000,
  });
  const foes = [
    { templateId: "gunman", name: "Lurker", hidden: true },
    { templateId: "thug", name: "Brute", count: 2 },
  ];
  game.gm.send({ type: "encounter.save", name: "Trap", kind: "fight", foes, setup: { metres } });
  const encounterId = game.reader.all(encounters).find(({ name }) => name === "Trap").id;
  const standing = ({ view }) => tokensOn(view, mapOnTable(view).id).length;
  const before = { gm: standing(game.gm), player: standing(player) };
  game.gm.send({ type: "encounter.start", encounterId });
  const added = () => ({
    gm: standing(game.gm) - before.gm,
    player: standing(player) - before.player,
  });
  return { game, player, added };
}

test("an encounter's foes stand on the map at the saved distance, and the hidden stay unseen", () => {
  const { game, player, added } = meetAt(15);
  const idOf = (name) => castOf(game.gm.view).find((each) => each.name === name).id;
  expect(added()).toEqual({ gm: 3, player: 2 });
  expect(metresBetween(player.view, idOf("Vera"), idOf("Brute 1"))).toBeCloseTo(15, -1);
  expect(player.traffic).not.toContain(idOf("Lurker"));
  game.undo();
  expect(added()).toEqual({ gm: 0, player: 0 });
});

test("foes too far off for the map stay off it", () => {
  expect(meetAt(80).added()).toEqual({ gm: 0, player: 0 });
});

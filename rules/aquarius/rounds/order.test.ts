import { describe, expect, test } from "vitest";
import { notices } from "@/rules/core/entries/notice";
import { ownWaits } from "@/rules/core/waits/waiting";
import { refusalOf } from "@/rules/testing/refusal-of";
import { figureIn } from "../characters/figures";
import { scene } from "../testing/scene";
import { fight } from "./fight";
import { fightIn } from "./order";
import { passRound, passTurn, skirmish, whoseTurn } from "./testing";

const entrants = (...players) => ({ fighters: players.map(({ id }) => ({ characterId: id })) });
const orderFor = ({ view }) => fightIn(view).fighters.map(({ id }) => figureIn(view, id).name);

describe("[initiative]", () => {
  test("Reasoning + Agility, then Agility, then Luck, and no die is rolled", () => {
    const { slow, wise, quick, lucky, gm } = scene({
      slow: {},
      wise: { reasoning: 4, agility: 2, luck: 5 },
      quick: { reasoning: 2, agility: 4 },
      lucky: { reasoning: 2, agility: 4, luck: 1 },
    });
    gm.send({ type: "fight.start", ...entrants(slow, wise, quick, lucky) });
    expect(orderFor(gm)).toEqual(["lucky", "quick", "wise", "slow"]);
    expect(fightIn(gm.view).fighters.map(({ initiative }) => initiative)).toEqual([6, 6, 6, 4]);
  });

  test("equals roll off until parted, and a newcomer leaves their order alone", () => {
    const { a, b, c, gm, game, dice } = scene({ a: {}, b: {}, c: {} });
    dice.next([3, 3], [2, 5]);
    gm.send({ type: "fight.start", ...entrants(a, b) });
    expect(orderFor(gm)).toEqual(["b", "a"]);
    expect(game.reader.one(fight).fighters[b.id].rollOff).toEqual([3, 5]);

    dice.next([3, 4]);
    gm.send({ type: "fight.add", ...entrants(c) });
    expect(orderFor(gm)).toEqual(["b", "c", "a"]);
    passRound(a);
    expect(orderFor(gm)).toEqual(["b", "c", "a"]);
  });

  test("[wound-penalty] wounds do not change it", () => {
    const { hurt, whole, gm } = scene({ hurt: { agility: 3, wounds: ["heavy"] }, whole: {} });
    gm.send({ type: "fight.start", ...entrants(whole, hurt) });
    expect(fightIn(gm.view).fighters[0]).toMatchObject({ id: hurt.id, initiative: 5 });
  });
});

describe("turns", () => {
  test("a player ends their own turn, and nobody else's", () => {
    const { a, b } = skirmish({ a: {}, b: {} });
    const end = { type: "turn.end", turnId: fightIn(b.seat.view).turnId };
    expect([a, b].map(({ seat }) => ownWaits(seat.view).length)).toEqual([1, 0]);
    expect(refusalOf(() => b.seat.send(end))).toBe("not-your-character");
    a.seat.send(end);
    expect(whoseTurn(a)).toBe("b");
  });

  test.each([
    ["damage.deal", ({ id }) => ({ characterIds: [id], dice: 100, times: 2 })],
    ["hazard.fall", ({ id }) => ({ characterIds: [id], metres: 500 })],
    ["sheet.update", ({ id }) => ({ characterId: id, edit: { awareness: "unconscious" } })],
    ["sleep.start", ({ id }) => ({ characterId: id })],
  ])("the turn passes by itself when %s fells the one who is acting", (type, input) => {
    const { a, gm } = skirmish({ a: { wounds: ["mortal"] }, b: {} }, { seed: 1 });
    gm.send({ type, ...input(a) });
    expect(whoseTurn(a)).toBe("b");
  });

  test("[dying] one who starts dying on their own turn keeps it", () => {
    const { a, gm } = skirmish({ a: {}, b: {} });
    gm.send({
      type: "sheet.update",
      characterId: a.id,
      edit: { woundsAdded: [{ row: "mortal" }] },
    });
    expect([a.sheet.dying !== null, whoseTurn(a)]).toEqual([true, "a"]);
  });

  test("newcomers are told of in one line, and the hidden only to the GM", () => {
    const spy = { npc: true, hidden: true };
    const { a, b, c, d, gm } = scene(
      { a: {}, b: { npc: true }, c: { npc: true }, d: spy },
      { seed: 1 },
    );
    gm.send({ type: "fight.start", ...entrants(a) });
    gm.send({ type: "fight.add", ...entrants(b, d, c) });
    expect(a.seat.latest(notices).phrase.params).toEqual({ names: "b, c", count: 2 });
    expect(gm.latest(notices).phrase.params).toEqual({ names: "d", count: 1 });
  });

  test("End turn from the player and the GM together ends one turn", () => {
    const { a, gm } = skirmish({ a: {}, b: {}, c: {} });
    const end = { type: "turn.end", turnId: fightIn(gm.view).turnId };
    a.seat.send(end);
    expect(refusalOf(() => gm.send(end))).toBe("turn-moved-on");
    expect(whoseTurn(a)).toBe("b");
  });

  test("the dead and the senseless are passed over", () => {
    const { a } = skirmish({
      a: {},
      b: { sheet: { life: "dead" } },
      c: { sheet: { awareness: "asleep" } },
      d: {},
    });
    passTurn(a);
    expect(whoseTurn(a)).toBe("d");
  });

  test("when nobody can act, the GM ends the rounds one at a time", () => {
    const { a, gm } = skirmish({ a: { sheet: { awareness: "unconscious" } } });
    expect(ownWaits(gm.view).length).toBe(1);
    passTurn(a);
    expect(fightIn(gm.view)).toMatchObject({ round: 2, acting: null });
  });

  test("a second fight cannot start over the first", () => {
    const { a, gm } = skirmish({ a: {} });
    expect(refusalOf(() => gm.send({ type: "fight.start", ...entrants(a) }))).toBe("fight-running");
    gm.send({ type: "fight.end" });
    expect(fightIn(a.seat.view)).toBeUndefined();
    expect(refusalOf(() => gm.send({ type: "fight.end" }))).toBe("no-fight");
  });
});

describe("the GM changes the order", () => {
  test("removing A on B's turn leaves it B's turn", () => {
    const { a, gm } = skirmish({ a: {}, b: {}, c: {} });
    passTurn(a);
    const { turnId } = fightIn(gm.view);
    gm.send({ type: "fight.remove", characterId: a.id });
    expect(whoseTurn(a)).toBe("b");
    expect(fightIn(gm.view).turnId).toBe(turnId);
  });

  test.each(["fight.remove", "character.remove"])("%s on their own turn passes it on", (type) => {
    const { a, b, gm } = skirmish({ a: {}, b: {} });
    gm.send({ type, characterId: a.id });
    expect(whoseTurn(b)).toBe("b");
    gm.send({ type, characterId: b.id });
    expect(fightIn(gm.view)).toBeUndefined();
  });

  test("nobody gains or loses a turn by being moved", () => {
    const { a, b, d, gm } = skirmish({ a: {}, b: {}, c: {}, d: {} });
    passTurn(a);
    gm.send({ type: "fight.reorder", characterId: a.id, before: null });
    gm.send({ type: "fight.reorder", characterId: d.id, before: b.id });
    const turns = Array.from({ length: 7 }, () => {
      const name = whoseTurn(a);
      passTurn(a);
      return name;
    });
    expect(turns).toEqual(["b", "d", "c", "d", "b", "c", "a"]);
  });

  test("a turn given out of order comes back to whoever had it", () => {
    const { a, c, gm } = skirmish({ a: {}, b: {}, c: {} });
    gm.send({ type: "turn.give", turnId: fightIn(gm.view).turnId, characterId: c.id });
    expect(whoseTurn(a)).toBe("c");
    passTurn(a);
    expect(whoseTurn(a)).toBe("a");
  });

  test("a turn given to one who has acted is a fresh one", () => {
    const { a, gm } = skirmish({ a: {}, b: {} });
    a.does("turn.act", { deed: "draw" });
    gm.send({ type: "turn.give", turnId: fightIn(gm.view).turnId, characterId: a.id });
    a.does("turn.act", { deed: "draw" });
    expect(whoseTurn(a)).toBe("b");
  });

  test("[ambush] one fighter can be put in ambush, for the round", () => {
    const { a, gm } = skirmish({ a: {}, b: {} });
    gm.send({ type: "fight.ambush", characterId: a.id, ambush: true });
    expect(fightIn(gm.view).fighters.map(({ ambush }) => ambush)).toEqual([true, false]);
    passRound(a);
    expect(fightIn(gm.view).fighters[0].ambush).toBe(false);
  });
});

describe("what players see", () => {
  test("a hidden foe joins and takes its turn unnamed, and the marker stays", () => {
    const { vera, gleb, lurker, gm } = scene({
      vera: { agility: 5 },
      gleb: {},
      lurker: { npc: true, hidden: true, agility: 4 },
    });
    gm.send({ type: "fight.start", ...entrants(vera, gleb) });
    const heard = vera.seat.received.length;
    gm.send({ type: "fight.add", ...entrants(lurker) });
    gm.send({ type: "field.place", characterId: lurker.id, spot: { metres: 3, modifier: 1 } });
    expect(vera.seat.received).toHaveLength(heard);

    passTurn(vera);
    expect(fightIn(vera.seat.view)).toMatchObject({ acting: null, turnId: null, marker: gleb.id });
    lurker.does("turn.move", { metres: 1, otherId: vera.id });
    expect(whoseTurn(vera)).toBe("gleb");
    expect(vera.seat.traffic).not.toMatch(new RegExp(`lurker|${lurker.id}`));

    gm.send({ type: "character.update", characterId: lurker.id, hidden: false });
    expect(orderFor(vera.seat)).toEqual(["vera", "lurker", "gleb"]);
  });

  test("a foe's initiative and actions stay with the GM", () => {
    const { vera } = skirmish({ vera: {}, guard: { npc: true } });
    expect(fightIn(vera.seat.view).fighters[1]).toMatchObject({ initiative: null, tally: null });
  });
});

test("a saved encounter starts a fight on its ground, and later foes join it", () => {
  const { vera, gm } = scene({ vera: {} });
  const foes = [{ templateId: "gunman", name: "Gunman" }];
  const setup = { metres: 40, cover: "door", ambush: "foes" };
  gm.send({ type: "encounter.save", name: "Yard", kind: "fight", foes, setup });
  const start = { type: "encounter.start", encounterId: gm.view.all("encounter")[0].id };
  gm.send(start);
  expect(fightIn(gm.view).fighters.map(({ ambush }) => ambush)).toEqual([true, false]);
  expect(vera.seat.view.one("field")).toMatchObject({ metres: 40, cover: "door" });
  vera.game.dice.next(6, 1);
  gm.send(start);
  expect(orderFor(gm)).toEqual(["Gunman", "Gunman 2", "vera"]);
});

import { describe, expect, test } from "vitest";
import { ownWaits } from "@/rules/core/waits/waiting";
import { refusalOf } from "@/rules/testing/refusal-of";
import { fight, scene } from "../testing/scene";
import { fightIn, isDecided } from "./lookup";

function inOrder(cast) {
  const made = scene(cast);
  made.houseRule("fights", { initiative: "character" });
  made.dice.next([18, 12, 6]);
  return made;
}

describe("[turn]", () => {
  test("it holds one attack and one action: draw and shoot, and no more", () => {
    const { vera, dog, dice } = fight({ vera: { weapons: ["knife", "pm"] }, dog: { npc: true } });
    const weaponId = vera.sheet.weapons[1].id;
    expect(refusalOf(() => vera.attacks(dog, 1, { weaponId }))).toBe("not-drawn");
    vera.acts({ deed: "draw", weaponId });
    expect(refusalOf(() => vera.acts({ deed: "lie-down" }))).toBe("token-spent");
    dice.next(2, 2);
    vera.attacks(dog, 1);
    expect(refusalOf(() => vera.attacks(dog, 1))).toBe("not-your-turn");
    dog.attacks(vera, 1);
    expect(refusalOf(() => dog.attacks(vera, 1))).toBe("token-spent");
  });

  test.each(["draw", "reload", "other"])("%s has to say what", (deed) => {
    const { vera } = fight({ vera: { weapons: ["pm"] }, dog: { npc: true } });
    expect([refusalOf(() => vera.acts({ deed })), vera.fighter.action]).toEqual(["empty", true]);
  });

  test("speaking is free, and acting out of turn is refused", () => {
    const { vera } = fight({ vera: {}, dog: { npc: true } }, "foes");
    vera.seat.send({ type: "chat.say", text: "Down!" });
    expect([vera.fighter.action, refusalOf(() => vera.acts({ deed: "move" }))]).toEqual([
      true,
      "not-your-turn",
    ]);
  });

  test("both tokens come back at the start of the round", () => {
    const { vera, dog, gm } = fight({ vera: {}, dog: { npc: true } });
    vera.acts({ deed: "lie-down" });
    vera.endsTurn();
    expect(vera.fighter.action).toBe(false);
    dog.endsTurn();
    expect([fightIn(gm.view).round, vera.fighter]).toMatchObject([
      2,
      { acting: true, attack: true, action: true },
    ]);
  });

  test("an end of turn that arrives twice, or from the player and the GM, ends one turn", () => {
    const { vera, gm, acting } = fight({ vera: {}, dog: { npc: true } });
    const { turnId, groupId } = vera.fighter;
    const attempts = [
      () => vera.seat.send({ type: "turn.end", turnId }),
      () => gm.send({ type: "turn.end", turnId }),
      () => gm.send({ type: "turn.pass", round: 1, groupId }),
    ];
    expect([attempts.map(refusalOf), acting()]).toEqual([
      [null, "turn-over", "turn-over"],
      ["dog"],
    ]);
  });

  test("nobody ends a companion's turn", () => {
    const { vera, gleb } = fight({ vera: {}, gleb: {}, dog: { npc: true } });
    expect(refusalOf(() => gleb.seat.send({ type: "turn.end", turnId: vera.fighter.turnId }))).toBe(
      "not-your-character",
    );
  });

  test("the round waits for an open defence, which spends that round's action", () => {
    const { vera, dog, gm, dice } = fight({ vera: {}, dog: { npc: true } });
    vera.endsTurn();
    dice.next(15, 20);
    dog.attacks(vera, 1);
    dog.endsTurn();
    expect(fightIn(gm.view).round).toBe(1);
    vera.answers("dodge");
    expect([fightIn(gm.view).round, vera.fighter.action]).toEqual([2, true]);
  });

  test("a fight is decided once one side has nobody standing", () => {
    const { gm, dog } = fight({ vera: {}, dog: { npc: true } });
    expect(isDecided(gm.view)).toBe(false);
    dog.isRuled("condition.set", { condition: "out" });
    expect(isDecided(gm.view)).toBe(true);
  });

  test("the fallen are passed over", () => {
    const { vera, acting } = fight({ vera: {}, dog: { npc: true } });
    vera.isRuled("condition.set", { condition: "out" });
    expect(acting()).toEqual(["dog"]);
  });

  test("whoever is acting is marked as awaited", () => {
    const { vera, gm } = fight({ vera: {}, dog: { npc: true } });
    const awaited = () => [vera.seat, gm].map(({ view }) => ownWaits(view).length);
    expect(awaited()).toEqual([1, 0]);
    vera.endsTurn();
    expect(awaited()).toEqual([0, 1]);
  });
});

describe("the order", () => {
  test("A is removed on B's turn, and it is still B's turn; then B is, and it is C's", () => {
    const { a, b, startFight, acting } = inOrder({ a: {}, b: {}, c: { npc: true } });
    startFight();
    a.endsTurn();
    a.isRuled("character.remove");
    expect(acting()).toEqual(["b"]);
    b.isRuled("fight.remove");
    expect(acting()).toEqual(["c"]);
  });

  test("a hidden foe joins and takes its turn, and nothing that a player gets names it", () => {
    const { vera, dog, shade, gm, dice, startFight, acting } = inOrder({
      vera: {},
      dog: { npc: true },
      shade: { npc: true, hidden: true, weapons: ["claws"] },
    });
    startFight({ foes: [dog.id] });
    const before = vera.seat.traffic;
    gm.send({ type: "fight.add", characterIds: [shade.id], side: "foes" });
    expect(vera.seat.traffic).toBe(before);

    vera.endsTurn();
    dog.endsTurn();
    dice.next(15);
    shade.attacks(vera, 1);
    vera.answers("none");
    shade.endsTurn();
    expect([acting(), vera.attack]).toMatchObject([
      ["vera"],
      { actor: null, weapon: null, hits: [true] },
    ]);
    expect(vera.seat.traffic).not.toMatch(
      new RegExp(`"shade"|${shade.id}|${shade.fighter.groupId}`),
    );
  });
});

describe("[gm-ruling] in a fight", () => {
  test("the GM gives the turn to a side that lost the initiative, and the other follows it", () => {
    const { dog, gm, acting } = fight({ vera: {}, dog: { npc: true } });
    dog.isRuled("turn.give");
    expect(acting()).toEqual(["dog"]);
    dog.endsTurn();
    expect([acting(), fightIn(gm.view).round]).toEqual([["vera"], 1]);
  });

  test("the GM gives a token back", () => {
    const { vera } = fight({ vera: {}, dog: { npc: true } });
    vera.acts({ deed: "move" });
    vera.isRuled("fight.grant", { token: "action" });
    expect(refusalOf(() => vera.acts({ deed: "move" }))).toBeNull();
  });

  test("ending the fight calls off an attack that was not yet met", () => {
    const { vera, dog, gm, dice } = fight({ vera: {}, dog: { npc: true } }, "foes");
    dice.next(15);
    dog.attacks(vera, 1);
    gm.send({ type: "fight.end", fightId: fightIn(gm.view).id });
    expect([vera.asked, vera.attack.withdrawn, fightIn(gm.view)]).toEqual([[], true, undefined]);
  });
});

describe("[turn] with both tokens spent", () => {
  const armed = () => fight({ vera: { weapons: ["pm"], grenades: 1 }, dog: { npc: true } });
  const moves = ({ vera }) => vera.acts({ deed: "move" });
  const shoots = ({ vera, dog }) => vera.attacks(dog, 1);
  const throws = ({ vera }) => vera.does("grenade.throw", { turnId: vera.fighter.turnId });

  test.each([
    ["a move and a shot", moves, shoots],
    ["a shot and a move", shoots, moves],
    ["a move and a grenade", moves, throws],
  ])("the turn ends by itself after %s, and undo gives it back", (_, first, second) => {
    const made = armed();
    made.dice.next(2);
    first(made);
    expect(made.acting()).toEqual(["vera"]);
    second(made);
    expect(made.acting()).toEqual(["dog"]);
    made.game.undo();
    expect(made.acting()).toEqual(["vera"]);
  });

  test("an attack given back opens the turn again while the side is still acting", () => {
    const made = fight({ vera: { weapons: ["pm"] }, gleb: {}, dog: { npc: true } });
    made.dice.next(2);
    moves(made);
    shoots(made);
    expect(made.acting()).toEqual(["gleb"]);
    made.vera.isRuled("fight.grant", { token: "attack" });
    expect(made.acting()).toEqual(["vera", "gleb"]);
  });
});

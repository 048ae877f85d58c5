import { describe, expect, test } from "vitest";
import { refusalOf } from "@/rules/testing/refusal-of";
import { discoveries } from "./find";
import { loadOf } from "./load";
import { checkCards } from "../checks/card";
import { scene } from "../testing/scene";
import { findsAtHand, findsIn } from "./lookup";

function found(row, vera = {}, more = {}) {
  const made = scene({
    vera: { intellect: 14, ...vera },
    gleb: {},
    asya: {},
    shade: { npc: true, hidden: true },
  });
  made.gm.send({ type: "find.place", row, ...more });
  return { ...made, findId: findsIn(made.gm.view)[0].id };
}

const natureFor = ({ seat }) => findsIn(seat.view)[0]?.nature?.name.en;

describe("[identify]", () => {
  test("Intellect 14 and a face of 15 fails, 17 against 20, and tells nothing", () => {
    const { vera, dice, findId } = found("press");
    dice.next(15);
    vera.does("find.identify", { findId });
    expect(vera.check).toMatchObject({ roll: { total: 17 }, target: 20, outcome: "failure" });
    expect(vera.seat.traffic).not.toMatch(/Press|Crushes/);
  });

  test("a Seasoned stalker succeeds on the same roll, and alone learns the properties", () => {
    const { vera, gleb, dice, findId } = found("press", { perks: ["seasoned"] });
    dice.next(15);
    vera.does("find.identify", { findId });
    expect([gleb.check.outcome, natureFor(vera)]).toEqual(["success", "Press"]);
    expect(gleb.seat.traffic).not.toMatch(/Press|Crushes/);
  });

  test("what was learnt can be told to one companion, or to all", () => {
    const { vera, gleb, asya, dice, findId } = found("press");
    expect(refusalOf(() => vera.does("find.share", { findId }))).toBe("not-identified");
    dice.next(20);
    vera.does("find.identify", { findId });

    vera.does("find.share", { findId, withId: gleb.id });
    expect(natureFor(gleb)).toBe("Press");
    expect(asya.seat.traffic).not.toContain("Crushes");

    gleb.does("find.share", { findId });
    expect(natureFor(asya)).toBe("Press");
  });

  test("a failed try stands until the GM allows another", () => {
    const { vera, gm, dice, findId } = found("whirl");
    dice.next(2, 19);
    vera.does("find.identify", { findId });
    expect(refusalOf(() => vera.does("find.identify", { findId }))).toBe("already-tried");
    gm.send({ type: "find.reopen", findId });
    vera.does("find.identify", { findId });
    expect(natureFor(vera)).toBe("Whirl");
  });

  test("a ruling turns a failure into knowledge", () => {
    const { vera, gm, dice, findId } = found("kiln");
    dice.next(5);
    vera.does("find.identify", { findId });
    gm.send({ type: "check.overrule", entryId: gm.entries(checkCards)[0].id, success: true });
    expect(natureFor(vera)).toBe("Kiln");
  });

  test("a ruling that takes the knowledge back takes it from all who were told", () => {
    const { vera, gleb, gm, game, dice, findId } = found("kiln");
    dice.next(19);
    vera.does("find.identify", { findId });
    vera.does("find.share", { findId, withId: gleb.id });
    gleb.does("find.share", { findId });
    gm.send({ type: "check.overrule", entryId: gm.entries(checkCards)[0].id, success: false });
    expect([natureFor(vera), natureFor(gleb)]).toEqual([undefined, undefined]);
    expect(gm.entries(discoveries).map(({ struck }) => struck)).toEqual([true, true, true]);
    expect(JSON.stringify(gleb.seat.entries(discoveries))).not.toContain("Kiln");
    game.undo();
    expect(natureFor(gleb)).toBe("Kiln");
  });

  test("a hidden find leaves no trace, and is refused as a missing one is", () => {
    const { vera, gm, findId } = found("press", {}, { hidden: true });
    expect(refusalOf(() => vera.does("find.identify", { findId }))).toBe("no-such-find");
    expect(vera.seat.traffic).not.toMatch(/flattened|"find/);
    gm.send({ type: "find.hide", findId, hidden: false });
    expect(findsIn(vera.seat.view)).toMatchObject([{ nature: null }]);
  });

  test("the GM's own find keeps its secret too", () => {
    const own = {
      type: "artefact",
      looks: "A cold key",
      name: "Opener",
      properties: "Opens graves.",
    };
    const { vera } = found(undefined, {}, { own });
    expect(vera.seat.traffic).toContain("A cold key");
    expect(vera.seat.traffic).not.toMatch(/Opener|graves/);
  });
});

describe("carrying an artefact", () => {
  test("it is picked up, weighs on its bearer, and is handed over only by them", () => {
    const { vera, gleb, findId } = found("lodestone");
    const move = (who, toId) => refusalOf(() => who.seat.send({ type: "find.move", findId, toId }));
    expect([move(vera, gleb.id), move(vera, vera.id), move(gleb, gleb.id)]).toEqual([
      "not-your-find",
      null,
      "not-your-find",
    ]);
    expect(loadOf(vera.seat.view, vera.sheet, vera.id).grams).toBe(1500);
    expect(move(vera, gleb.id)).toBeNull();
    expect(findsIn(gleb.seat.view)).toMatchObject([{ holderId: gleb.id, nature: null }]);
  });

  test("an anomaly stays where it is", () => {
    const { vera, findId } = found("mire");
    expect(refusalOf(() => vera.seat.send({ type: "find.move", findId, toId: vera.id }))).toBe(
      "not-portable",
    );
  });

  test("in hidden hands it names nobody, even once its bearer is removed", () => {
    const { vera, shade, gm, findId } = found("ember");
    gm.send({ type: "find.move", findId, toId: shade.id });
    shade.isRuled("character.remove");
    expect(findsIn(vera.seat.view)).toEqual([]);
    expect(vera.seat.traffic).not.toMatch(new RegExp(`"shade"|${shade.id}`));
  });
});

test("[identify] what a companion carries is offered for study at leisure, not in a fight", () => {
  const { vera, gleb, dog, gm, dice, startFight } = scene({
    vera: {},
    gleb: {},
    dog: { npc: true },
  });
  gm.send({ type: "find.place", row: "ember" });
  gm.send({ type: "find.move", findId: findsIn(gm.view)[0].id, toId: vera.id });
  const offered = () =>
    [vera, gleb, dog].map(
      ({ id, seat }) => findsAtHand(seat.view, { id, npc: seat === gm }).length,
    );
  expect(offered()).toEqual([1, 1, 0]);
  dice.next(18, 2);
  startFight();
  expect(offered()).toEqual([1, 0, 0]);
  vera.endsTurn();
  expect(offered()).toEqual([0, 0, 0]);
});

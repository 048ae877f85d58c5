import { describe, expect, test } from "vitest";
import { knownThings } from "@/rules/core/knowledge/lookup";
import { refusalOf } from "@/rules/testing/refusal-of";
import { scene } from "../testing/scene";
import { cards } from "./card";

const clue = { pageId: "morgue", key: "k", title: "Lake water", leads: ["Weir"] };

function morgue(irina = {}) {
  const made = scene({ irina, gleb: {}, vera: {} });
  const { gm } = made;
  const ask = (who, more = {}) =>
    gm.send({
      type: "check.request",
      characterIds: who.map(({ id }) => id),
      test: { attribute: "reasoning" },
      difficulty: 7,
      clue,
      ...more,
    });
  const rule = ({ id }, success) => {
    const card = gm.entries(cards).findLast(({ view }) => view.actor.id === id);
    gm.send({ type: "check.overrule", entryId: card.id, success });
  };
  const knowers = () =>
    ["irina", "gleb", "vera"].filter((name) => made[name].seat.view.all("clue").length > 0);
  return { ...made, ask, rule, knowers };
}

describe("a roll for a clue", () => {
  test("gives it to whoever passes, and shows no trace of it to one who fails", () => {
    const { irina, gleb, dice, ask, knowers } = morgue();
    ask([irina, gleb]);
    expect(irina.seat.traffic).not.toMatch(/Lake water|clue/);
    dice.next(5, 5, 1, 2);
    irina.answers("roll");
    gleb.answers("roll");
    expect(knowers()).toEqual(["irina"]);
    expect(gleb.seat.traffic).not.toMatch(/Lake water|clue/);
  });

  test("waits for luck, which can win it", () => {
    const { irina, dice, ask, knowers } = morgue({ luck: 2 });
    ask([irina]);
    dice.next(2, 2, 5);
    irina.answers("roll");
    expect([irina.asked, knowers()]).toEqual([["luck"], []]);
    irina.answers("luck");
    expect(knowers()).toEqual(["irina"]);
  });

  test("made in secret gives the clue and not the roll", () => {
    const { irina, dice, ask, knowers } = morgue();
    dice.next(5, 5);
    ask([irina], { secretRoll: true });
    expect([knowers(), irina.card]).toEqual([["irina"], undefined]);
  });

  test("is undone whole, with what was told of it meanwhile", () => {
    const { irina, gleb, vera, game, dice, ask, knowers } = morgue();
    ask([irina, gleb]);
    dice.next(5, 5, 5, 5);
    irina.answers("roll");
    irina.does("clue.tell", { clueId: irina.seat.view.all("clue")[0].id, toIds: [vera.id] });
    gleb.answers("roll");
    expect(knowers()).toEqual(["irina", "gleb", "vera"]);
    game.undo();
    expect(knowers()).toEqual([]);
  });

  test("overruled is taken from the roller and whom they told, and from nobody else", () => {
    const { irina, gleb, vera, game, dice, ask, rule, knowers } = morgue();
    ask([irina, gleb]);
    dice.next(5, 5, 5, 5);
    irina.answers("roll");
    gleb.answers("roll");
    irina.does("clue.tell", { clueId: irina.seat.view.all("clue")[0].id, toIds: [vera.id] });
    rule(irina, false);
    expect(knowers()).toEqual(["gleb"]);
    game.undo();
    expect(knowers()).toEqual(["irina", "gleb", "vera"]);
  });

  test("overruled stays with one who was told it and then passed their own roll", () => {
    const { irina, gleb, dice, ask, rule, knowers } = morgue();
    ask([irina, gleb]);
    dice.next(5, 5, 5, 5);
    irina.answers("roll");
    irina.does("clue.tell", { clueId: irina.seat.view.all("clue")[0].id, toIds: [gleb.id] });
    gleb.answers("roll");
    rule(irina, false);
    expect(knowers()).toEqual(["gleb"]);
    rule(gleb, false);
    expect(knowers()).toEqual([]);
  });

  describe("overruled stays with one whom somebody else has told", () => {
    function bothPass() {
      const made = morgue();
      const { irina, gleb, gm, dice, ask } = made;
      ask([irina, gleb]);
      dice.next(5, 5, 5, 5);
      irina.answers("roll");
      gleb.answers("roll");
      const clueId = gm.view.all("clue")[0].id;
      return {
        ...made,
        clueId,
        tells: (from, to) => from.does("clue.tell", { clueId, toIds: [to.id] }),
        sources: ({ seat, id }) =>
          knownThings(seat.view, id).map(({ heard }) => heard?.by.name ?? "own"),
      };
    }

    test("after the first teller", () => {
      const { irina, gleb, vera, rule, tells, sources } = bothPass();
      tells(gleb, vera);
      tells(irina, vera);
      expect(sources(vera)).toEqual(["gleb"]);
      rule(gleb, false);
      expect(sources(vera)).toEqual(["irina"]);
      rule(irina, false);
      expect(sources(vera)).toEqual([]);
    });

    test("after their own roll", () => {
      const { irina, gleb, game, rule, tells, sources } = bothPass();
      tells(gleb, irina);
      expect(sources(irina)).toEqual(["own"]);
      rule(irina, false);
      expect(sources(irina)).toEqual(["gleb"]);
      game.undo();
      expect(sources(irina)).toEqual(["own"]);
    });

    test("unless that was their own story, told back to them", () => {
      const { gleb, vera, rule, tells, knowers } = bothPass();
      tells(gleb, vera);
      tells(vera, gleb);
      rule(gleb, false);
      expect(knowers()).toEqual(["irina"]);
    });

    test("until the GM takes it away, from every source at once", () => {
      const { irina, gleb, gm, clueId, tells, knowers } = bothPass();
      tells(gleb, irina);
      gm.send({ type: "knowledge.forget", characterId: irina.id, thingId: clueId });
      expect(knowers()).toEqual(["gleb"]);
    });
  });

  test("can be ruled a success and then a failure, while another has yet to roll", () => {
    const { irina, gleb, dice, ask, rule, knowers } = morgue();
    ask([irina, gleb]);
    dice.next(1, 2);
    irina.answers("roll");
    rule(irina, true);
    expect(knowers()).toEqual(["irina"]);
    rule(irina, false);
    expect([knowers(), gleb.asked.length]).toEqual([[], 1]);
  });

  test("gives nothing if the clue was deleted while it waited", () => {
    const { irina, gm, dice, ask, knowers } = morgue();
    ask([irina]);
    gm.send({ type: "clue.remove", clueId: gm.view.all("clue")[0].id });
    dice.next(5, 5);
    irina.answers("roll");
    expect([irina.card.roll.outcome, knowers()]).toEqual(["success", []]);
  });

  test("needs a number to beat", () => {
    const { irina, gm, ask } = morgue();
    expect(refusalOf(() => ask([irina], { difficulty: null }))).toBe("clue-needs-target");
    expect(gm.view.all("clue")).toEqual([]);
  });
});

import { describe, expect, test } from "vitest";
import { notices } from "@/rules/core/entries/notice";
import { both } from "@/rules/core/localized";
import { refusalOf } from "@/rules/testing/refusal-of";
import { totals } from "@/rules/testing/scripted-dice";
import { characters } from "../characters/sheet";
import { skillTable } from "../characters/skill-table";
import { cards } from "../checks/card";
import { poolFor } from "../checks/pool";
import { fightInOrder, whoseTurn } from "../rounds/testing";
import { scene } from "../testing/scene";
import { skip } from "../time/testing";
import { WEEK } from "../time/units";
import { disharmonyOf, outcomeOdds, ritesIn } from "./disharmony";
import { HOUSE_RITUALS } from "./house-rituals";
import { ritualsIn } from "./ritual-list";
import { verifyRituals } from "./writing";

/** Four dice of Magic, and two of Drawing. */
const MAGE = {
  skills: { magic: 2, esoterics: 1 },
  sheet: { rituals: ["salt-threshold", "ring-line"] },
};

function circle(ritualId = "salt-threshold", mage = MAGE) {
  const made = scene({ mark: mage, olga: { skills: { magic: 1 } }, gleb: {} });
  const { mark } = made;
  mark.does("ritual.start", { ritualId });
  const rite = () => ritesIn(mark.seat.view)[0];
  const riteId = rite().id;
  const step = (verb, input = {}) =>
    mark.seat.send({ type: `ritual.${verb}`, riteId, element: rite().steps.length, ...input });
  const send = (verb) => mark.seat.send({ type: `ritual.${verb}`, riteId });
  return { ...made, rite, step, send };
}

const told = ({ card }) => card.lines.map(({ code }) => code);

const noticed = ({ seat }) => seat.entries(notices).map(({ view }) => view.phrase.code);

const SECRET = {
  name: both("MARKER-NAME", "MARKER-NAME"),
  effect: both("MARKER-EFFECT", "MARKER-EFFECT"),
  sideEffect: both("MARKER-SIDE", "MARKER-SIDE"),
  difficulty: 5,
  learning: 5,
  disharmony: 30,
  secret: true,
  elements: [
    { text: both("MARKER-STEP", "MARKER-STEP"), check: { skill: "drawing", difficulty: 2 } },
  ],
};

describe("[ritual-learning]", () => {
  test("three xp buy one try, and are spent even on a failure", () => {
    const { mark, dice } = scene({ mark: { skills: { esoterics: 1 }, sheet: { xp: 6 } } });
    const study = () => mark.does("ritual.learn", { ritualId: "salt-threshold" });
    dice.next(totals(3, [14, 15]));
    study();
    mark.answers("accept");
    expect(mark.sheet).toMatchObject({ xp: 3, rituals: [] });
    study();
    expect(mark.sheet).toMatchObject({ xp: 0, rituals: ["salt-threshold"] });
    expect(refusalOf(study)).toBe("ritual-already-learnt");
  });

  test("it needs the xp and Esoterics, and an unlearnt ritual cannot be begun", () => {
    const { mark, gleb } = scene({ mark: MAGE, gleb: { sheet: { xp: 9 } } });
    const eviction = { ritualId: "eviction" };
    expect(refusalOf(() => mark.does("ritual.learn", eviction))).toBe("not-enough-xp");
    expect(refusalOf(() => gleb.does("ritual.learn", eviction))).toBe("untrained");
    expect(refusalOf(() => mark.does("ritual.start", eviction))).toBe("ritual-not-learnt");
  });

  test("undo leaves a ritual that a sheet made since relies on", () => {
    const { mark, gm, game } = scene({ mark: {} });
    gm.send({ type: "ritual.save", ritual: SECRET });
    const { id } = ritualsIn(gm.view).at(-1);
    game.arrange((tx) =>
      tx.update(characters, mark.id, ({ sheet }) => void sheet.rituals.push(id)),
    );
    game.undo();
    expect(ritualsIn(gm.view).at(-1).id).toBe(id);
  });

  test("a secret ritual reaches only the player who learns it", () => {
    const { mark, gleb, gm } = scene(
      { mark: { ...MAGE, sheet: { xp: 3 } }, gleb: {} },
      { seed: 3 },
    );
    gm.send({ type: "ritual.save", ritual: { ...SECRET, learning: 0 } });
    const ritualId = ritualsIn(gm.view).at(-1).id;
    expect(refusalOf(() => mark.does("ritual.learn", { ritualId }))).toBe("no-such-ritual");

    gm.send({ type: "ritual.learn", characterId: mark.id, ritualId });
    mark.does("ritual.start", { ritualId });
    const riteId = ritesIn(mark.seat.view)[0].id;
    mark.seat.send({ type: "ritual.perform", riteId, element: 0 });
    mark.seat.send({ type: "ritual.cast", riteId });
    expect(mark.seat.traffic).toMatch(/MARKER-SIDE/);
    expect(gleb.card.title.code).toBe("ritual-veiled");
    expect(gleb.seat.traffic).not.toMatch(/MARKER/);

    mark.does("ritual.start", { ritualId });
    mark.seat.send({ type: "ritual.abandon", riteId: ritesIn(mark.seat.view)[0].id });
    for (const seat of [mark.seat, gm])
      expect(seat.entries(notices).at(-1).view.phrase.code).toBe("ritual-given-up");
    expect(gleb.seat.traffic).not.toMatch(/MARKER/);
  });

  test("giving a ritual up leaves a line in the log", () => {
    const { gleb, rite, send } = circle();
    const { name } = rite().ritual;
    send("abandon");
    expect(rite()).toBeUndefined();
    expect(gleb.seat.entries(notices).at(-1).view.phrase).toMatchObject({
      code: "ritual-given-up",
      params: { ritual: name },
    });
  });
});

describe("[ritual-elements]", () => {
  test("a priced element, failed or skipped, adds its price", () => {
    const { rite, step, dice } = circle();
    step("perform");
    dice.next(6, 6);
    step("perform");
    step("skip");
    expect(rite().steps).toEqual(["done", "failed", "skipped"]);
    expect(disharmonyOf(rite())).toBe(10 + 8 + 4);
  });

  test("an element that needs no roll leaves a line, done or skipped", () => {
    const { gleb, step } = circle();
    step("perform");
    step("skip");
    expect(noticed(gleb)).toEqual(["element-done", "element-left-out"]);

    const spoilt = circle();
    spoilt.step("skip");
    expect(noticed(spoilt.gleb)).toEqual(["mandatory-left-out"]);
  });

  test("so does a helper who declines; of a secret ritual, only for the two of them", () => {
    const heard = [false, true].map((secret) => {
      const { mark, olga, gleb, gm } = scene({ mark: MAGE, olga: {}, gleb: {} });
      const elements = [{ text: both("Hold it", "Держать"), helper: true }];
      gm.send({ type: "ritual.save", ritual: { ...SECRET, secret, elements } });
      const ritualId = ritualsIn(gm.view).at(-1).id;
      gm.send({ type: "sheet.update", characterId: mark.id, edit: { rituals: [ritualId] } });
      mark.does("ritual.start", { ritualId });
      const step = { riteId: ritesIn(mark.seat.view)[0].id, element: 0 };
      mark.seat.send({ type: "ritual.ask", ...step, helperId: olga.id });
      olga.answers("decline");
      mark.seat.send({ type: "ritual.skip", ...step });
      return [mark, olga, gleb].map(noticed);
    });
    const all = ["help-declined", "mandatory-left-out"];
    expect(heard).toEqual([
      [all, all, all],
      [all, ["help-declined"], []],
    ]);
  });

  test("they go in order, each once, and all before the roll", () => {
    const { gleb, rite, step, send } = circle();
    step("perform");
    expect(refusalOf(() => step("perform", { element: 0 }))).toBe("element-out-of-order");
    expect(refusalOf(() => step("skip", { element: 2 }))).toBe("element-out-of-order");
    expect(refusalOf(() => send("cast"))).toBe("ritual-unfinished");
    const meddle = { type: "ritual.skip", riteId: rite().id, element: 1 };
    expect(refusalOf(() => gleb.seat.send(meddle))).toBe("not-your-character");
  });

  test("a missed mandatory one fails the ritual, and the disharmony cannot be walked away from", () => {
    const { mark, step, send } = circle();
    step("skip");
    expect(refusalOf(() => send("abandon"))).toBe("ritual-spoilt");
    send("cast");
    expect(mark.card.roll).toBeNull();
    expect(told(mark)).toEqual(["ritual-spoilt", "ritual-disharmony"]);
  });

  test("the four house rituals use every kind of element", () => {
    const kinds = HOUSE_RITUALS.flatMap(({ elements }) =>
      elements.map(({ price, check, helper }) => [price === null, !!check, helper].join()),
    );
    expect(HOUSE_RITUALS).toHaveLength(4);
    expect(new Set(kinds).size).toBe(8);
  });

  test("a ritual that is known cannot be erased, nor the skill that it checks", () => {
    const { gm, game } = circle();
    const erase = (ritualId) => refusalOf(() => gm.send({ type: "ritual.remove", ritualId }));
    expect([erase("ring-line"), erase("eviction"), erase("eviction")]).toEqual([
      "ritual-in-use",
      null,
      "no-such-ritual",
    ]);
    const elements = [{ text: both("Swim", "Плыть"), check: { skill: "swimming", difficulty: 5 } }];
    gm.send({ type: "ritual.save", ritual: { ...SECRET, elements } });
    game.arrange((tx) =>
      tx.change(
        skillTable,
        (skills) => void (skills.rows = skills.rows.filter(({ id }) => id !== "swimming")),
      ),
    );
    expect(refusalOf(() => verifyRituals(game.reader))).toBe("ritual-needs-skill");
  });
});

describe("[ritual-roll]", () => {
  /** Difficulty 15, against a disharmony of 10, or of 18 with the seal skipped. */
  function ready(seal, mage = MAGE) {
    const made = circle("salt-threshold", { ...mage, skills: { ...mage.skills, drawing: 1 } });
    made.step("perform");
    if (seal === "perform") made.dice.next(6, 6, 6);
    made.step(seal);
    made.step("perform");
    return made;
  }

  test.each([
    ["skip", 16, ["ritual-works", "ritual-disharmony"]],
    ["skip", 18, ["ritual-works"]],
    ["skip", 14, ["ritual-disharmony"]],
    ["perform", 12, ["ritual-fizzles"]],
  ])("%s the seal and roll %i: %j", (seal, total, lines) => {
    const { mark, send, rite, dice } = ready(seal);
    dice.next(totals(4, total));
    send("cast");
    expect(told(mark)).toEqual(lines);
    expect(rite()).toBeUndefined();
  });

  test("the four chances are exact", () => {
    const { mark, rite } = ready("skip");
    const { view } = mark.seat;
    expect(outcomeOdds(view, poolFor(view, mark.sheet, { skill: "magic" }), rite())).toEqual({
      clean: expect.closeTo(206 / 1296, 10),
      tainted: expect.closeTo((575 - 206) / 1296, 10),
      fizzle: 0,
      backfire: expect.closeTo(721 / 1296, 10),
    });
  });

  test.each([
    ["skip", 16, { needed: 18, alone: true }],
    ["skip", 12, { needed: 18, alone: false }],
    ["perform", 8, { needed: 10, alone: true }],
    ["perform", 12, null],
  ])("%s the seal and roll %i: the offer of luck warns of %j", (seal, total, mishap) => {
    const { mark, send, dice } = ready(seal, { ...MAGE, luck: 1 });
    dice.next(totals(4, total));
    send("cast");
    expect(mark.seat.prompts[0].view.mishap).toEqual(mishap);
  });

  test("luck can lift a working ritual clear of its disharmony", () => {
    const { mark, send, dice } = ready("skip", { ...MAGE, luck: 1 });
    dice.next(totals(4, 16), 2);
    send("cast");
    mark.answers("luck");
    expect(told(mark)).toEqual(["ritual-works"]);
  });

  test("a ruling changes whether it works", () => {
    const { mark, gm, send, dice } = ready("perform");
    dice.next(totals(4, 12));
    send("cast");
    gm.send({ type: "check.overrule", entryId: gm.entries(cards).at(-1).id, success: true });
    expect(told(mark)).toEqual(["ritual-works"]);
  });
});

describe("[ritual-preparation]", () => {
  test("prepared a week ahead, it is finished in a fight with one action", () => {
    const { mark, gleb, step, send, dice } = circle();
    for (const verb of ["perform", "skip", "perform"]) step(verb);
    send("keep");
    skip(mark, WEEK);
    fightInOrder(mark, gleb);
    dice.next(totals(4, 20));
    send("cast");
    expect([told(mark), whoseTurn(mark)]).toEqual([["ritual-works"], "gleb"]);
  });

  function needingHelp() {
    const made = circle("ring-line", { ...MAGE, skills: { magic: 2, drawing: 1 } });
    made.dice.next(6, 6, 6);
    made.step("perform");
    made.step("perform");
    return made;
  }

  test("an element for another mage is theirs to perform, and only the leader rolls Magic", () => {
    const { mark, olga, gleb, rite, step, send, dice } = needingHelp();
    expect(refusalOf(() => step("perform"))).toBe("needs-another-mage");
    step("ask", { helperId: gleb.id });
    expect(refusalOf(() => gleb.answers("help"))).toBe("not-a-mage");
    step("ask", { helperId: olga.id });
    expect(gleb.asked).toEqual([]);
    olga.answers("help");
    step("perform");
    expect(disharmonyOf(rite())).toBe(16);

    dice.next(totals(4, 20));
    send("cast");
    expect(olga.card.roll.hand.actor.id).toBe(mark.id);
  });

  test("a helper who does not answer holds nothing up", () => {
    const { olga, rite, step } = needingHelp();
    step("ask", { helperId: olga.id });
    step("skip");
    expect([olga.asked, disharmonyOf(rite())]).toEqual([[], 16 + 9]);
  });
});

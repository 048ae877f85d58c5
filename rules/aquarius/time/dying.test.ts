import { describe, expect, test } from "vitest";
import { refusalOf } from "@/rules/testing/refusal-of";
import { totals } from "@/rules/testing/scripted-dice";
import { characters } from "../characters/sheet";
import { cards } from "../checks/card";
import { fightIn } from "../rounds/order";
import { passRound, skirmish, whoseTurn } from "../rounds/testing";
import { scene } from "../testing/scene";
import { conditionRuled, inflict } from "../damage/inflict";
import { skip, timeAt, wait } from "./testing";
import { DAY, HOUR, MINUTE } from "./units";

const FULL = [..."sssslllhh"].map((row) => ({ s: "scratch", l: "light", h: "heavy" })[row]);
/** Two dice against 6. */
const BLEEDING = { endurance: 5, wounds: ["mortal", "light"] };

describe("[dying]", () => {
  test("the first check comes a minute later: Endurance, less wounds, against 3 a circle", () => {
    const { vera, dice } = scene({ vera: BLEEDING });
    wait(vera, 59);
    expect(vera.card).toBeUndefined();

    dice.next(3, 3);
    wait(vera, 1);
    expect(vera.card.roll).toMatchObject({ difficulty: 6, outcome: "success" });
    expect(vera.wounds).toEqual(["mortal", "light"]);
  });

  test("a failure adds a scratch, which makes the next check harder", () => {
    const { vera, dice } = scene({ vera: BLEEDING });
    dice.next([2, 3], [4, 5]);
    wait(vera, MINUTE);
    wait(vera, MINUTE);
    expect(vera.wounds).toEqual(["mortal", "light", "scratch"]);
    expect(vera.card.roll.difficulty).toBe(9);
  });

  test("everyone sees it, and the dying can still act", () => {
    const { vera, gleb, dice } = scene({ vera: BLEEDING, gleb: {} });
    expect(gleb.seat.view.find("character", vera.id).outward.dying).not.toBeNull();
    dice.next(1);
    expect(refusalOf(() => vera.does("check.roll", { test: { attribute: "agility" } }))).toBeNull();
  });

  test("luck can save the check, and the clock waits for the answer", () => {
    const { vera, dice } = scene({ vera: { ...BLEEDING, luck: 1 } });
    dice.next([2, 3], 1);
    wait(vera, HOUR);
    expect(refusalOf(() => wait(vera, HOUR))).toBe("clock-waits");
    vera.answers("luck");
    expect(vera.wounds).toHaveLength(2);
  });

  test("twenty rounds bring the check, and a ruling on it leaves the fight going", () => {
    const { vera, gm, dice } = skirmish({ vera: BLEEDING });
    for (let round = 1; round < 20; round++) passRound(vera);
    dice.next(1, 1);
    passRound(vera);
    expect(vera.wounds).toHaveLength(3);

    gm.send({ type: "check.overrule", entryId: gm.entries(cards).at(-1).id, success: true });
    expect(vera.wounds).toHaveLength(2);
    expect([fightIn(gm.view).round, whoseTurn(vera)]).toEqual([21, "vera"]);
  });

  test.each([
    ["dies", "dead"],
    ["lives", "alive"],
  ])("a death waits for the GM's word: %s", (word, life) => {
    const { vera, gm, dice } = scene({ vera: { wounds: [...FULL, "mortal"] } });
    dice.next(6);
    skip(vera, DAY);
    expect(vera.sheet).toMatchObject({ life: "alive", doomed: true });
    expect(vera.asked).toEqual([]);

    gm.answer(word, "death");
    expect(vera.sheet).toMatchObject({ life, doomed: false, dying: null });
  });

  test("a foe who is not in the fight bleeds through its rounds, and their copy is unhurt", () => {
    const { foe, gm, game } = scene({ foe: { ...BLEEDING, npc: true } }, { seed: 1 });
    gm.send({ type: "character.add", copyOf: foe.id, name: "twin" });
    const twin = game.reader.all(characters).find(({ name }) => name === "twin");
    gm.send({ type: "fight.start", fighters: [{ characterId: twin.id }] });
    for (let round = 0; round < 20; round++) passRound(foe);
    expect(gm.entries(cards).map(({ view }) => view.actor.name)).toEqual(["foe"]);
  });

  test("a check that cannot fail is not rolled, however long the span", () => {
    const { ox } = scene({ ox: { endurance: 6, wounds: ["mortal"] } });
    const start = timeAt(ox);
    wait(ox, 365 * DAY);
    expect(timeAt(ox) - start).toBe(365 * DAY);
    expect(ox.wounds).toEqual(["mortal"]);
  });

  test("it follows the GM's edits, and spares the undead", () => {
    const { vera, game } = scene({ vera: BLEEDING });
    const rule = (change) =>
      game.arrange((tx) => {
        tx.update(characters, vera.id, ({ sheet }) => void Object.assign(sheet, change));
        tx.emit(conditionRuled, { characterId: vera.id });
      });
    rule({ wounds: [] });
    expect(vera.sheet.dying).toBeNull();
    rule({ wounds: [{ id: "w", row: "mortal", burn: false }] });
    expect(vera.sheet.dying).not.toBeNull();
    rule({ life: "zombie" });
    expect(vera.sheet.dying).toBeNull();
  });
});

describe("[stabilise]", () => {
  const ward = () =>
    scene({ vera: BLEEDING, irina: { skills: { "first-aid": 1, medicine: 2 } }, gleb: {} });

  test("the better of First aid and Medicine, against the same difficulty, stops it", () => {
    const { vera, irina, dice } = ward();
    dice.next(totals(4, 6));
    irina.does("dying.aid", { patientId: vera.id });
    expect(irina.card.roll).toMatchObject({ difficulty: 6, outcome: "success" });

    wait(vera, HOUR);
    expect(vera.sheet).toMatchObject({ dying: null, stable: true });
    expect(refusalOf(() => irina.does("dying.aid", { patientId: vera.id }))).toBe("not-dying");
  });

  test("each helper has one try a minute", () => {
    const { vera, irina, gleb, dice } = ward();
    const aid = (helper) => refusalOf(() => helper.does("dying.aid", { patientId: vera.id }));
    dice.next(totals(4, 5), [1, 1], [6, 6], totals(4, 5));
    expect([aid(irina), aid(irina), aid(gleb)]).toEqual([null, "aid-too-soon", null]);
    wait(vera, MINUTE);
    expect(aid(irina)).toBeNull();
  });

  test("a new wound restarts it", () => {
    const { vera, gm, game } = ward();
    gm.send({ type: "dying.end", characterId: vera.id });
    skip(vera, HOUR);
    game.arrange((tx) => inflict(tx, vera.id, { row: "scratch" }));
    expect(vera.sheet.dying.since).toBe(timeAt(vera));
  });

  test("in a fight it spends an action", () => {
    const { vera, gleb, dice } = skirmish({ gleb: { education: 3 }, vera: BLEEDING });
    dice.next(1, 1);
    gleb.does("dying.aid", { patientId: vera.id, actions: 2 });
    expect(gleb.card.roll.hand.dice.faces).toHaveLength(2);
  });
});

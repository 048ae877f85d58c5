import { describe, expect, test } from "vitest";
import { refusalOf } from "@/rules/testing/refusal-of";
import { totals } from "@/rules/testing/scripted-dice";
import { figureIn } from "../characters/figures";
import { scene } from "../testing/scene";
import { inflict } from "../damage/inflict";
import { pyramidIn } from "../wounds/pyramid";
import { forecast } from "./forecast";
import { easingTimes, firstTreatmentAt } from "./healing";
import { befalls, skip, timeAt, wait } from "./testing";
import { DAY, HOUR, MONTH, WEEK } from "./units";

const wound = ({ game, id }, row, burn = false) =>
  game.arrange((tx) => inflict(tx, id, { row, burn }));

describe("[healing]", () => {
  test("every two weeks each wound is a row lighter, and scratches vanish", () => {
    const { vera } = scene({ vera: { wounds: ["heavy", "light", "scratch"] } });
    skip(vera, 2 * WEEK - 1);
    expect(vera.wounds).toEqual(["heavy", "light", "scratch"]);
    skip(vera, 1);
    expect(vera.wounds).toEqual(["light", "scratch"]);
    skip(vera, 4 * WEEK);
    expect(vera.wounds).toEqual([]);
  });

  test("each wound has its own clock", () => {
    const { vera } = scene({ vera: { wounds: ["heavy"] } });
    skip(vera, WEEK);
    wound(vera, "heavy");
    skip(vera, WEEK);
    expect(vera.wounds).toEqual(["light", "heavy"]);
  });

  test("a wound waits while the row below is full, and the sheet knows for how long", () => {
    const { vera } = scene({ vera: { wounds: ["heavy"] } });
    skip(vera, WEEK);
    for (let count = 0; count < 3; count++) wound(vera, "light");
    const times = easingTimes(pyramidIn(vera.seat.view), vera.sheet, timeAt(vera));
    expect(times.get(vera.sheet.wounds[0].id)).toBe(timeAt(vera) + 2 * WEEK);

    skip(vera, 2 * WEEK - 1);
    expect(vera.wounds).toEqual(["heavy", "light", "light", "light"]);
    skip(vera, 1);
    expect(vera.wounds).toEqual(["light", "scratch", "scratch", "scratch"]);
  });

  test("the clocks stand still while dying", () => {
    const { ox, gm } = scene({ ox: { endurance: 9, wounds: ["light"] } });
    skip(ox, WEEK);
    wound(ox, "mortal");
    skip(ox, MONTH);
    gm.send({ type: "dying.end", characterId: ox.id });
    skip(ox, WEEK);
    expect(ox.wounds).toEqual(["scratch", "mortal"]);
    skip(ox, WEEK);
    expect(ox.wounds).toEqual(["scratch", "heavy"]);
  });

  test("and while starving, but not while merely hungry", () => {
    const { ox, dice } = scene({ ox: { endurance: 4, wounds: ["scratch"] } });
    befalls(ox, "hazard.deprive", { need: "food" });
    dice.next(totals(4, [20, 20, 20]));
    skip(ox, 15 * DAY);
    befalls(ox, "hazard.end", { hazard: "food" });
    skip(ox, 2 * DAY - 1);
    expect(ox.wounds).toEqual(["scratch"]);
    skip(ox, 1);
    expect(ox.wounds).toEqual([]);
  });
});

function ward(wounds) {
  const made = scene({ vera: { wounds }, irina: { skills: { medicine: 1 } }, gleb: {} });
  made.irina.does("treatment.start", { patientId: made.vera.id });
  return made;
}

describe("[treatment]", () => {
  test("after a week, success lightens every wound and restarts their two weeks", () => {
    const { vera, irina, dice } = ward(["heavy", "light", "scratch"]);
    dice.next(totals(3, 9));
    wait(vera, MONTH);
    expect(irina.card.roll).toMatchObject({ difficulty: 9, outcome: "success" });
    expect(vera.wounds).toEqual(["light", "scratch"]);

    vera.seat.send({ type: "treatment.end", patientId: vera.id });
    skip(vera, 2 * WEEK - 1);
    expect(vera.wounds).toEqual(["light", "scratch"]);
  });

  test("the next roll is a week after a success, and care ends with the last wound", () => {
    const { vera, gm, dice } = ward(["light"]);
    dice.next(totals(3, [3, 3]));
    skip(vera, 2 * WEEK);
    expect(vera.wounds).toEqual([]);
    expect(gm.view.all("care")).toEqual([]);
  });

  test("the month after a failure belongs to the patient, whoever the doctor is", () => {
    const { vera, irina, dice } = ward(["heavy", "heavy"]);
    dice.next(totals(3, 5));
    wait(vera, WEEK);
    const failedAt = timeAt(vera);
    irina.seat.send({ type: "treatment.end", patientId: vera.id });
    const { outward } = figureIn(irina.seat.view, vera.id);
    expect(firstTreatmentAt(outward, failedAt)).toBe(failedAt + 30 * DAY);
    irina.does("treatment.start", { patientId: vera.id });

    dice.next(totals(3, 6));
    wait(vera, 2 * MONTH);
    expect(timeAt(vera)).toBe(failedAt + 30 * DAY);
  });

  test("it needs a doctor and a wound, and is no bystander's to end", () => {
    const { vera, irina, gleb } = ward(["light"]);
    const begin = (doctor, { id }) =>
      refusalOf(() => doctor.does("treatment.start", { patientId: id }));
    expect(begin(gleb, vera)).toBe("untrained");
    expect(begin(irina, gleb)).toBe("nothing-to-treat");
    expect(begin(irina, vera)).toBe("already-in-care");
    expect(refusalOf(() => gleb.seat.send({ type: "treatment.end", patientId: vera.id }))).toBe(
      "not-your-character",
    );
  });

  test("an unconscious doctor heals nobody until they come round", () => {
    const { vera, irina, gm, dice } = ward(["heavy"]);
    const rule = (awareness) =>
      gm.send({ type: "sheet.update", characterId: irina.id, edit: { awareness } });
    rule("unconscious");
    skip(vera, 10 * DAY);
    expect(vera.wounds).toEqual(["heavy"]);
    expect(refusalOf(() => irina.seat.send({ type: "treatment.end", patientId: vera.id }))).toBe(
      "character-senseless",
    );

    rule("awake");
    dice.next(totals(3, 9));
    skip(vera, 1);
    expect(vera.wounds).toEqual(["light"]);
  });

  test("a sleeping doctor rolls on waking, rested, and the forecast knows it", () => {
    const { vera, irina, gm, dice } = ward(["heavy"]);
    skip(vera, WEEK - HOUR);
    gm.send({ type: "sheet.update", characterId: irina.id, edit: { fatigue: 1 } });
    irina.does("sleep.start");
    const morning = timeAt(vera) + 8 * HOUR;
    expect(forecast([gm.view], morning + DAY).firstRoll.at).toBe(morning);

    dice.next(totals(3, 9));
    wait(vera, DAY);
    expect([timeAt(vera), irina.sheet.awareness]).toEqual([morning, "awake"]);
    expect([irina.card.roll.hand.total, vera.wounds]).toEqual([9, ["light"]]);
  });

  test("another doctor may take over from one who cannot act", () => {
    const { vera, irina, gleb, gm } = ward(["heavy"]);
    const skills = [{ skill: "medicine", level: 1 }];
    gm.send({ type: "sheet.update", characterId: gleb.id, edit: { skills } });
    irina.does("sleep.start");
    gleb.does("treatment.start", { patientId: vera.id });
    expect(gm.view.all("care")).toMatchObject([{ doctorId: gleb.id }]);
  });

  test("it ends when the doctor leaves the game", () => {
    const { irina, gm } = ward(["light"]);
    gm.send({ type: "character.remove", characterId: irina.id });
    expect(gm.view.all("care")).toEqual([]);
  });
});

describe("[burns]", () => {
  test("a burn heals in twice the time", () => {
    const { vera } = scene({ vera: {} });
    wound(vera, "light", true);
    skip(vera, 4 * WEEK - 1);
    expect(vera.wounds).toEqual(["light"]);
    skip(vera, 1);
    expect(vera.sheet.wounds).toMatchObject([{ row: "scratch", burn: true }]);
  });

  test("it needs two treatment successes a step", () => {
    const { vera, dice } = ward(["scratch"]);
    wound(vera, "heavy", true);
    dice.next(totals(3, [18, 18, 18]));
    const weeks = [1, 2, 3].map(() => (skip(vera, WEEK), vera.wounds));
    expect(weeks).toEqual([["heavy"], ["light"], ["light"]]);
  });

  test("the card says that the treatment works only when something eases", () => {
    const { vera, irina, dice } = ward(["scratch"]);
    wound(vera, "heavy", true);
    dice.next(totals(3, [18, 18, 18]));
    const weeks = [1, 2, 3].map(() => (wait(vera, WEEK), irina.card.lines.map(({ code }) => code)));
    expect(weeks).toEqual([
      ["treatment-worked", "treatment-halfway"],
      ["treatment-worked"],
      ["treatment-halfway"],
    ]);
  });

  test("it stays a burn when it overflows", () => {
    const { vera } = scene({ vera: { wounds: ["scratch", "scratch", "scratch", "scratch"] } });
    wound(vera, "scratch", true);
    expect(vera.sheet.wounds.at(-1)).toMatchObject({ row: "light", burn: true });
  });

  test("regeneration passes it by", () => {
    const { wolf, gm } = scene({ wolf: { npc: true, wounds: ["scratch"] } });
    wound(wolf, "light", true);
    const regenerate = () => gm.send({ type: "wound.regenerate", characterId: wolf.id });
    regenerate();
    expect(wolf.wounds).toEqual(["light"]);
    expect(refusalOf(regenerate)).toBe("nothing-regenerates");
  });
});

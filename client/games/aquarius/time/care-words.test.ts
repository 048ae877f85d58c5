import { expect, test } from "vitest";
import { figureIn } from "@/rules/aquarius/characters/figures";
import { scene } from "@/rules/aquarius/testing/scene";
import { whenText } from "@/rules/aquarius/time/moments";
import { skip } from "@/rules/aquarius/time/testing";
import { HOUR, WEEK } from "@/rules/aquarius/time/units";
import { Messages } from "@/server/messages";
import { wordsOf } from "@/server/words";
import { firstRollText, nextRollText } from "./care-words";

const words = wordsOf(new Messages(), "en", "aquarius");

function ward() {
  const made = scene({ vera: { wounds: ["heavy", "heavy"] }, irina: { skills: { medicine: 1 } } });
  const reads = (text) =>
    text(made.irina.seat.view, figureIn(made.irina.seat.view, made.vera.id), words);
  return { ...made, reads };
}

test("[treatment] the first roll is a week away, but 30 days after a failure", () => {
  const { vera, irina, dice, reads } = ward();
  expect(reads(firstRollText)).toBe("in 7 days");
  irina.does("treatment.start", { patientId: vera.id });
  dice.next(1, 1, 1);
  skip(vera, WEEK);
  irina.seat.send({ type: "treatment.end", patientId: vera.id });
  expect(reads(firstRollText)).toBe("in 30 days");
});

test("[treatment] an overdue roll says what it waits for", () => {
  const { vera, irina, reads } = ward();
  irina.does("treatment.start", { patientId: vera.id });
  skip(vera, WEEK - HOUR);
  expect(reads(nextRollText)).toBe("in 1 h");
  irina.does("sleep.start");
  skip(vera, HOUR);
  expect(reads(nextRollText)).toBe("after the doctor wakes");
});

test("nothing is due in 0 s", () => {
  expect([1, 0, -5].map((seconds) => whenText(seconds, words))).toEqual(["in 1 s", "now", "now"]);
});

import { DiceRoll, NumberGenerator } from "@dice-roller/rpg-dice-roller";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Refusal } from "@/rules/core/refusal";
import { previewExpression } from "./preview";
import { rollExpression } from "./roll";
import { expressionRollSchema } from "./roll-schema";

function roll(expression: string, ...faces: number[]) {
  return rollExpression(expression, { roll: () => faces.shift() ?? 1 });
}

function refusalOf(attempt: () => unknown) {
  try {
    attempt();
  } catch (error) {
    if (error instanceof Refusal) return { code: error.code, ...error.params };
    throw error;
  }
  return null;
}

test.each([
  ["3d6+2", [1, 2, 3], 8],
  ["D20", [17], 17],
  ["2к6", [3, 4], 7],
  ["2Д6 — 1", [3, 4], 6],
  ["2K6\u00a0\u2212\u00a01", [3, 4], 6],
  ["d%", [100], 100],
  ["4k6kh3", [1, 5, 3, 6], 14],
  ["2d20KL", [15, 4], 4],
  ["2d6!", [6, 6, 1, 2], 15],
  ["2d6!kh1", [6, 2, 3], 6],
  ["2d6kl1!", [6, 2, 3], 2],
  ["2+3*4", [], 14],
  ["(2+3)*4", [], 20],
  ["7/2*2", [], 6],
  ["-7/2", [], -4],
  ["10-2-3", [], 5],
  ["-0", [], 0],
  ["12/(2*d6-7)", [3], -12],
])("%s on %j comes to %i", (expression, faces, total) => {
  expect(roll(expression, ...faces).total).toBe(total);
});

test("each die says whether it was kept and whether it exploded", () => {
  expect(roll("2d6!kh2", 6, 1, 4).parts[0]).toMatchObject({
    dice: [
      { face: 6, kept: true, exploded: true },
      { face: 1, kept: false, exploded: false },
      { face: 4, kept: true, exploded: false },
    ],
  });
});

test.each([
  [">=7", true],
  [">7", false],
  ["<=7", true],
  ["<7", false],
  ["=7", true],
  ["!>6", true],
  ["> d6+5", true],
])("a total of 7 against %s is %s", (comparison, success) => {
  expect(roll(`2d6${comparison}`, 3, 4, 1).comparison?.success).toBe(success);
});

test.each(["#", "№", "//"])("a comment follows %s", (mark) => {
  expect(roll(`d6 ${mark} дверь #2 + 5`, 4)).toMatchObject({ total: 4, comment: "дверь #2 + 5" });
});

test.each([
  ["  # only words", "dice-empty", 1],
  ["2d6+", "dice-unfinished", 5],
  ["2d6 + ж", "dice-unexpected", 7],
  ["2d6 3", "dice-unexpected", 5],
  ["1.5", "dice-unexpected", 2],
  ["1<2<3", "dice-unexpected", 4],
  ["2*(d6+1", "dice-unclosed-bracket", 3],
  ["0d6", "dice-none", 1],
  ["d0", "dice-sides", 2],
  ["d1!", "dice-endless", 3],
  ["2d6kh3", "dice-keep", 4],
  ["1/0", "dice-zero-divisor", 2],
  ["d6>6/(d6-3)", "dice-zero-divisor", 5],
  ["1/(d6/7)", "dice-zero-divisor", 2],
  ["99999999999999999", "dice-number-too-large", 1],
  ["d1000000*d1000000*d1000000", "dice-number-too-large", 18],
])("%s is refused as %s at character %i", (expression, code, position) => {
  expect(refusalOf(() => roll(expression))).toMatchObject({ code, position });
  expect(refusalOf(() => previewExpression(expression))).toMatchObject({ code, position });
});

const nested = (depth: number) => `${"(".repeat(depth)}1${")".repeat(depth)}`;

test.each([
  ["dice-too-long", 300, `d6#${"🎲".repeat(297)}`, `d6#${"x".repeat(298)}`],
  ["dice-too-many", 1000, "500d6+500d6", "500d6>501d6"],
  ["dice-sides", 1_000_000, "d1000000", "d1000001"],
  ["dice-too-deep", 20, nested(20), nested(21)],
])("%s holds at exactly %i", (code, limit, within, beyond) => {
  expect(refusalOf(() => roll(within))).toBeNull();
  expect(refusalOf(() => roll(beyond))).toMatchObject({ code, limit });
});

test("explosions count towards the 1,000 dice", () => {
  expect(roll("999d6!", 6).total).toBe(1005);
  expect(refusalOf(() => roll("999d6!", 6, 6))).toMatchObject({ code: "dice-too-many" });
});

test("totals agree with an independent roller, given its faces", () => {
  const handful = fc
    .tuple(fc.integer({ min: 2, max: 6 }), fc.constantFrom(2, 6, 20, "%"))
    .chain(([count, sides]) =>
      fc
        .constantFrom("", "!", "kh1", "kl2", "!kh2", "!kl1")
        .map((end) => `${count}d${sides}${end}`),
    );
  const { term } = fc.letrec<{ term: string }>((tie) => ({
    term: fc.oneof(
      { maxDepth: 3 },
      handful,
      fc.nat(20).map(String),
      fc.tuple(tie("term"), fc.constantFrom("+", "-", "*"), tie("term")).map((all) => all.join("")),
      tie("term").map((inner) => `(${inner})`),
    ),
  }));

  fc.assert(
    fc.property(term, fc.integer(), (expression, seed) => {
      NumberGenerator.generator.engine = NumberGenerator.engines.MersenneTwister19937.seed(seed);
      const theirs = new DiceRoll(expression);
      const faces = [...theirs.output.matchAll(/\[(.*?)\]/g)].flatMap(([, shown = ""]) =>
        shown.split(",").map((face) => parseInt(face, 10)),
      );
      expect(roll(expression, ...faces).total).toBe(theirs.total + 0);
    }),
    { seed: 1, numRuns: 200 },
  );
});

test("any text is refused or rolled within its previewed bounds", () => {
  const piece = fc.oneof(
    { weight: 6, arbitrary: fc.constantFrom("d6", "2к4", "d%", "3", "+", "-", "*", "/", "!") },
    { weight: 3, arbitrary: fc.constantFrom("(", ")", "kh", "kl", ">=", "=", "0", " ", "#") },
    { weight: 1, arbitrary: fc.string({ unit: "binary", maxLength: 2 }) },
  );
  let rolled = 0;
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 7 }), fc.nat(), (pieces, start) => {
      const expression = pieces.join("");
      let state = start;
      const dice = {
        roll: (sides: number) => ((state = (state * 48271 + 1) % 2147483647) % sides) + 1,
      };
      refusalOf(() => {
        const { total } = expressionRollSchema.parse(rollExpression(expression, dice));
        const { min, max, mean } = previewExpression(expression);
        expect(total).toBeGreaterThanOrEqual(min ?? -Infinity);
        expect(total).toBeLessThanOrEqual(max ?? Infinity);
        expect(Number.isFinite(mean)).toBe(true);
        rolled++;
      });
    }),
    { seed: 1, numRuns: 4000 },
  );
  expect(rolled).toBeGreaterThan(200);
});

import { DiceRoll, NumberGenerator } from "@dice-roller/rpg-dice-roller";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Refusal } from "@/rules/core/refusal";
import { previewExpression } from "./preview";
import { rollTyped } from "./roll";
import { expressionRollSchema } from "./roll-schema";

function rolls(expression: string, ...faces: number[]) {
  return rollTyped(expression, { roll: () => faces.shift() ?? 1 });
}

function roll(expression: string, ...faces: number[]) {
  const [only, ...others] = rolls(expression, ...faces);
  expect(others).toEqual([]);
  return only;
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
  ["2k6", [3, 4], 7],
  ["4 к 6 kh 3", [1, 5, 3, 6], 14],
  ["3×2d6", [3, 4], 21],
  ["2в6", [3, 4], 7],
  ["4В6лр3", [1, 5, 3, 6], 14],
  ["4d6k3", [1, 5, 3, 6], 14],
  ["4к6к3", [1, 5, 3, 6], 14],
  ["4d6d1", [1, 5, 3, 6], 14],
  ["5d6dl2", [1, 5, 3, 6, 2], 14],
  ["3d6 DH", [1, 5, 3], 4],
  ["2d6!dl", [6, 2, 3], 9],
  ["2d20h1", [4, 15], 15],
  ["2d20l", [4, 15], 4],
  ["d20r1", [1, 1, 9], 9],
  ["2d6ro<3", [2, 1, 1, 5], 6],
  ["3d6r1r2kl1", [1, 2, 4, 3, 6], 3],
  ["4dF+1", [1, 2, 3, 3], 2],
  ["(2+1)d6", [1, 2, 3], 6],
  ["(d4)d(2*3)", [2, 5, 6], 11],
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
  ["!=7", true],
  ["<>7", false],
  [" ≠ 8", true],
  ["> d6+5", true],
])("a total of 7 against %s is %s", (comparison, success) => {
  expect(roll(`2d6${comparison}`, 3, 4, 1).comparison?.success).toBe(success);
});

test.each(["#", "№", "//"])("a comment follows %s", (mark) => {
  expect(roll(`d6 ${mark} дверь #2 + 5`, 4)).toMatchObject({ total: 4, comment: "дверь #2 + 5" });
});

test.each([
  ["d20+4 прыжок через забор", 7, [], "прыжок через забор"],
  ["2d6 (засада)", 6, [], "засада"],
  ["d8[яд]+2", 5, ["яд"], null],
  ["2d6 fire + d4 cold", 9, ["fire"], "cold"],
  ["(d6 [огонь] +1 сила)*2 по врагу", 8, ["огонь", "сила"], "по врагу"],
  ["d20 атака -2 ранение", 1, ["атака"], "ранение"],
  ["d20+4 в 3 метрах", 7, [], "в 3 метрах"],
  ["d20+4 к двери, потом - назад!", 7, [], "к двери, потом - назад!"],
  ["d20+4 damage", 7, [], "damage"],
  ["d20 left hand", 3, [], "left hand"],
  ["d20: АК-47, очередь 4/3 (с колена) +1", 4, ["АК-47, очередь 4/3 (с колена)"], null],
  ["d20 — дверь №5", 3, [], "дверь №5"],
  ["d20 дверь # 2d6, 2d8", 3, [], "дверь 2d6, 2d8"],
  ["6 # 2 гоблина", 6, [], "2 гоблина"],
])("the words of %s change no number", (expression, total, labels, comment) => {
  const rolled = roll(expression, 3, 3, 3);
  expect(rolled).toMatchObject({ expression, total, comment });
  expect(rolled.parts.flatMap(({ text }) => text ?? [])).toEqual(labels);
});

test.each([
  ["6#4d6kh3", Array(6).fill("4d6kh3")],
  ["3x4d6", Array(3).fill("4d6")],
  ["2 Х (1+1)к6 засада", Array(2).fill("(1+1)к6 засада")],
  ["2№в20 # дверь", Array(2).fill("в20 # дверь")],
  ["3d6,2d8", ["3d6", "2d8"]],
  ["d20+4 атака; 2x d6 урон", ["d20+4 атака", "d6 урон", "d6 урон"]],
])("%s is separate rolls", (text, expressions) => {
  expect(rolls(text).map(({ expression }) => expression)).toEqual(expressions);
});

test("each repeat has its own dice and its number", () => {
  expect(rolls("2#d6>3", 5, 2)).toMatchObject([
    { total: 5, comparison: { success: true }, repeat: { number: 1, of: 2 } },
    { total: 2, comparison: { success: false }, repeat: { number: 2, of: 2 } },
  ]);
});

test.each([
  ["6#4d6kh5", "dice-keep", 6],
  ["0x2d6", "dice-rolls", 1],
  ["2d6x10", "dice-times", 4],
  ["d20adv", "dice-unexpected", 4],
  ["d6*1,5", "dice-unexpected", 5],
  ["1,5d6", "dice-empty", 1],
  ["2d", "dice-unfinished", 3],
  ["2(d6)", "dice-unexpected", 2],
  ["d20 атака 2d6", "dice-in-words", 11],
  ["4d6 d4", "dice-in-words", 5],
  ["d20 прыжок - 3 метра", "dice-dash", 12],
  ["d20+4 к 3 дверям", "dice-die-or-word", 7],
  ["в20к1", "dice-layout", 4],
  ["d6+1!=7", "dice-not-equal", 5],
  ["2d6dl2", "dice-drop", 4],
  ["d6r<7", "dice-reroll-all", 3],
  ["d6r7", "dice-reroll-nothing", 3],
  ["d2r1!", "dice-endless", 5],
  ["(d4-1)d6", "dice-none", 1],
  ["(d4)d6kh2", "dice-keep", 7],
  ["(d6!)d6", "dice-too-many", 1],
  ["d(d6)", "dice-rolled-sides", 2],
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
  ["dice-too-many", 1000, "10x100d6", "10x100d6, d6"],
  ["dice-rolls", 20, "19#d6, d6", "20#d6, d6"],
  ["dice-sides", 1_000_000, "d1000000", "d1000001"],
  ["dice-too-deep", 20, nested(20), nested(21)],
])("%s holds at exactly %i", (code, limit, within, beyond) => {
  expect(refusalOf(() => rolls(within))).toBeNull();
  expect(refusalOf(() => rolls(beyond))).toMatchObject({ code, limit });
});

test("explosions and rerolls count towards the 1,000 dice", () => {
  expect(refusalOf(() => roll("d6r1"))).toMatchObject({ code: "dice-too-many" });
  expect(roll("999d6!", 6).total).toBe(1005);
  expect(refusalOf(() => roll("999d6!", 6, 6))).toMatchObject({ code: "dice-too-many" });
});

test("totals agree with an independent roller, given its faces", () => {
  const handful = fc
    .tuple(fc.integer({ min: 2, max: 6 }), fc.constantFrom(2, 6, 20, "%"))
    .chain(([count, sides]) =>
      fc
        .constantFrom("", "!", "kh1", "kl2", "!kh2", "!kl1", "dl1", "dh1", "!dl1", "!dh1")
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
    {
      weight: 2,
      arbitrary: fc.constantFrom("r1", "ro<3", "dl", "dh", "dF", "<>", ",", "x", " яд"),
    },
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
        const { total } = expressionRollSchema.parse(rollTyped(expression, dice)[0]);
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

import { expect, test } from "vitest";
import { previewExpression } from "./preview";
import { rollExpression } from "./roll";

/** Rolls the expression every way that it can fall, down to throws too unlikely to matter. */
function everyThrow(expression: string, faces: number[] = [], chance = 1) {
  const script = [...faces];
  let wanted = 0;
  const roll = rollExpression(expression, {
    roll: (sides) => {
      if (script.length === 0) wanted ||= sides;
      return script.shift() ?? 1;
    },
  });
  const throws = wanted === 0 ? [{ roll, chance }] : [];
  for (let face = 1; face <= wanted && chance > 1e-11; face++) {
    throws.push(...everyThrow(expression, [...faces, face], chance / wanted));
  }
  return throws;
}

test.each([
  "3d6+2>=12",
  "4d6kh3>14",
  "4d4kl2<=3",
  "2d20kh=20",
  "d6*d4-d8<5",
  "d20/d4>=3",
  "-d10/3>-2",
  "12/(2*d6-7)=-3",
  "2d6>=d12",
  "3d1kh2=2",
  "2d4!kh2>=7",
  "2d3!kh1=3",
  "2d4!kl2>4",
  "2d2!kl1=1",
  "20/d4!>=5",
])("%s matches a count of every throw", (expression) => {
  const throws = everyThrow(expression);
  const totals = throws.map(({ roll }) => roll.total);
  const expected = (value: (one: (typeof throws)[number]) => number) =>
    expect.closeTo(
      throws.reduce((sum, one) => sum + one.chance * value(one), 0),
      6,
    );

  expect(previewExpression(expression)).toEqual({
    min: Math.min(...totals),
    max: Math.max(...totals),
    mean: expected(({ roll }) => roll.total),
    chance: expected(({ roll }) => Number(roll.comparison?.success)),
  });
});

test.each([
  ["d6!", { min: 1, max: null, mean: expect.closeTo(4.2, 9), chance: null }],
  ["5-2d6!", { min: null, max: 3, mean: expect.closeTo(-3.4, 9), chance: null }],
  ["0*d6!", { min: 0, max: 0, mean: 0, chance: null }],
  ["d6!>=8", { chance: expect.closeTo(5 / 36, 12) }],
  ["d6!=6", { chance: 0 }],
  ["1000d1000000>0", { max: 1e9, mean: 500_000_500, chance: 1 }],
  ["999d6>3496", { chance: expect.closeTo(0.5, 9) }],
  ["100d100kh100", { mean: expect.closeTo(5050, 6) }],
])("%s", (expression, preview) => {
  expect(previewExpression(expression)).toMatchObject(preview);
});

test.each(["1000d1000000>=500000000", "d100000*d100000>5000", "500d100kh250>20000", "999d1000!/7"])(
  "%s is past the budget of work",
  (expression) => {
    expect(() => previewExpression(expression)).toThrow(
      expect.objectContaining({ code: "dice-too-complex" }),
    );
  },
);

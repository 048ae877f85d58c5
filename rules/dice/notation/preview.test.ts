import { expect, test } from "vitest";
import { previewExpression } from "./preview";
import { rollTyped } from "./roll";

/** Rolls the expression every way that it can fall, down to throws too unlikely to matter. */
function everyThrow(expression: string, faces: number[] = [], chance = 1, least = 1e-11) {
  const script = [...faces];
  let wanted = 0;
  let filler = 0;
  const [roll] = rollTyped(expression, {
    roll: (sides) => {
      if (script.length === 0) wanted ||= sides;
      // Faces past the script go round, so that every reroll and every explosion ends.
      return script.shift() ?? (filler++ % sides) + 1;
    },
  });
  const throws = wanted === 0 ? [{ roll, chance }] : [];
  for (let face = 1; face <= wanted && chance > least; face++) {
    throws.push(...everyThrow(expression, [...faces, face], chance / wanted, least));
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
  "5d4dl2>8",
  "3d6dh<>5",
  "2d6<>7",
  "d20r1>=10",
  "d8ro2ro8=3",
  "6/(d6r1-1)>2",
  "2d4ro<3>=6",
  "3d4ro1kh2>6",
  "3d4ro4kl2>3",
  "2d4r1kh=2",
  "2d4r4kl=3",
  "4dF>0",
  "4dFkh2=1",
  "3dFdh<0",
  "(2+1)d6>10",
  "(d3)d4>5",
  "(d2+1)dFdl>=1",
  "d8[яд]+2 сила>5",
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

test.each(["2d4!dl>5", "2d4!dh>3", "d6r1!>8", "2d3ro3!kh>2", "(d2)d5!<>6"])(
  "%s, which explodes, matches a count of every likely throw",
  (expression) => {
    const throws = everyThrow(expression, [], 1, 1e-6);
    const sum = (value) => throws.reduce((all, one) => all + one.chance * value(one.roll), 0);
    expect(previewExpression(expression)).toMatchObject({
      min: throws.reduce((least, { roll }) => Math.min(least, roll.total), Infinity),
      mean: expect.closeTo(
        sum(({ total }) => total),
        1,
      ),
      chance: expect.closeTo(
        sum(({ comparison }) => Number(comparison.success)),
        2,
      ),
    });
  },
);

test("each of several rolls has its odds, and plain arithmetic is pointed out", () => {
  expect(previewExpression("3x d4, d6>3")).toMatchObject({
    max: 4,
    rolls: [
      { expression: "d4", times: 3, mean: 2.5 },
      { expression: "d6>3", times: 1, chance: 0.5 },
    ],
  });
  expect(previewExpression("6 # дверь")).toMatchObject({ mean: 6, diceless: true });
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

test.each([
  "1000d1000000>=500000000",
  "d100000*d100000>5000",
  "500d100kh250>20000",
  "999d1000!/7",
  "(d900)d1000>9",
  "900d100r1>9000",
])("%s is past the budget of work", (expression) => {
  expect(() => previewExpression(expression)).toThrow(
    expect.objectContaining({ code: "dice-too-complex" }),
  );
});

const UNITS = [
  { unit: "day", length: 86_400 },
  { unit: "hour", length: 3_600 },
  { unit: "minute", length: 60 },
];

/** A time limit in the largest unit that divides it. */
export function spanOf(seconds: number): { unit: string; count: number } {
  const { unit = "second", length = 1 } = UNITS.find((each) => seconds % each.length === 0) ?? {};
  return { unit, count: seconds / length };
}

export interface Bounds {
  min: number;
  max: number;
  whole: boolean;
}

export type NumberProblem = "notNumber" | "wholeNumber" | "atLeast" | "atMost";

const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)$/;

/** What a person typed, with a comma or a point and spaces between thousands, or what is wrong with it. */
export function readNumber(text: string, { min, max, whole }: Bounds): number | NumberProblem {
  const plain = text
    .trim()
    .replace(/\s(?=\d{3}\b)/g, "")
    .replace(",", ".")
    .replace("−", "-");
  if (!NUMBER.test(plain)) return "notNumber";
  // By its look, not its value: "1,000" may have meant a thousand.
  if (whole && /\.\d/.test(plain)) return "wholeNumber";
  const number = Number(plain);
  if (number < min) return "atLeast";
  return number > max ? "atMost" : number;
}

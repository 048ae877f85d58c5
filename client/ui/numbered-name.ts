/** About what a closed list shows on a phone. */
const MOST_LETTERS = 24;

/** "Bandit" and " 12". Only the number tells a pack apart, so it is never the part that is cut. */
export function splitNumber(name: string): [stem: string, number: string] {
  const [stem = name, number = ""] = name.split(/(?= \d+$)/);
  return [stem, number];
}

/** For an option of a list, which cannot be styled. */
export function shortName(name: string): string {
  const [stem, number] = splitNumber(name);
  const letters = [...stem];
  if (!number || letters.length <= MOST_LETTERS) return name;
  return `${letters
    .slice(0, MOST_LETTERS - 1)
    .join("")
    .trimEnd()}…${number}`;
}

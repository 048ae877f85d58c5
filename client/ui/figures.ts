export { percent } from "@/rules/dice/percent";

/** `+2`, `−1` (a true minus) or `0`. */
export function signed(value: number): string {
  if (value === 0) return "0";
  return value > 0 ? `+${value}` : `−${-value}`;
}

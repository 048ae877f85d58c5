/** `+2`, `−1` (a true minus) or `0`. */
export function signed(value: number): string {
  if (value === 0) return "0";
  return value > 0 ? `+${value}` : `−${-value}`;
}

/** A chance from 0 to 1. Only the certain and the impossible read as 100% and 0%. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 0) return "<1%";
  if (rounded === 100 && chance < 1 - Number.EPSILON * 16) return ">99%";
  return `${rounded}%`;
}

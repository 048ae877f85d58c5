/** A chance from 0 to 1. Only the certain and the impossible read as 100% and 0%. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 0) return "<1%";
  if (rounded === 100 && chance < 1 - Number.EPSILON * 16) return ">99%";
  return `${rounded}%`;
}

/** What one sheet can hold. */
export const MOST = {
  perks: 50,
  weapons: 20,
  wounds: 100,
  rounds: 9_999,
  grenades: 99,
  grams: 1_000_000,
  story: 5_000,
} as const;

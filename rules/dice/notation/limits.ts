export const DICE_LIMITS = {
  characters: 300,
  dice: 1_000,
  sides: 1_000_000,
  depth: 20,
  rolls: 20,
} as const;

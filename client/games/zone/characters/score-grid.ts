export const SCORE_GRID = "grid grid-cols-2 gap-2 @sm:grid-cols-3";

/** In metres: where a saved fight's foes stand on a map. */
export const USUAL_DISTANCE = 20;
export const FARTHEST_FOES = 1000;

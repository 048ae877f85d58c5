export const MOST_ELEMENTS = 20;

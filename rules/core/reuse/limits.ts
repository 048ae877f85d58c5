/** NPCs that are copied from another campaign at one time. */
export const MOST_BORROWED = 100;

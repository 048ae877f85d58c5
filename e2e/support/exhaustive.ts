/** Set by `npm test -- --exhaustive`: the tests that take minutes run in full. */
export const EXHAUSTIVE = process.env.EXHAUSTIVE === "1";

/** Keeps each result for as long as its argument lives. Records are never changed in place. */
export function kept<A extends object, Result extends object>(
  work: (a: A) => Result,
): (a: A) => Result {
  const results = new WeakMap<A, Result>();
  return (a) => {
    const known = results.get(a);
    if (known) return known;
    const result = work(a);
    results.set(a, result);
    return result;
  };
}

/** The same, for two arguments. */
export function remembered<A extends object, B extends object, Result extends object>(
  work: (a: A, b: B) => Result,
): (a: A, b: B) => Result {
  const givenFirst = kept((a: A) => kept((b: B) => work(a, b)));
  return (a, b) => givenFirst(a)(b);
}

export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Equality as storage sees it: the order of keys is nothing, and an undefined field is absent. */
export function sameJson(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, index) => sameJson(item, b[index]));
  }
  if (!isObject(a) || !isObject(b)) return false;
  for (const key in a) if (!sameJson(a[key], b[key])) return false;
  for (const key in b) if (b[key] !== undefined && a[key] === undefined) return false;
  return true;
}

function copied(value: unknown): unknown {
  // Adding zero turns −0 into 0.
  if (typeof value === "number") return Number.isFinite(value) ? value + 0 : null;
  if (Array.isArray(value)) return value.map((item) => copied(item) ?? null);
  if (!isObject(value)) return value;
  // Assigning that key would change the copy's prototype.
  if (Object.hasOwn(value, "__proto__")) return JSON.parse(JSON.stringify(value));
  const copy: JsonObject = {};
  for (const key in value) if (value[key] !== undefined) copy[key] = copied(value[key]);
  return copy;
}

/** A deep copy that is the same before and after storage. A trip through text is slower. */
export function copyJson<Value>(value: Value): Value {
  return copied(value) as Value;
}

/** Fields whose names say too little of where their values live. */
const HINTS: ReadonlyArray<readonly [field: RegExp, path: RegExp]> = [
  [/^(character|target|driver|passenger|patient|owner|aimed|party|foe)(Id)?s?$/, /^character\.id$/],
  [/^(weapon|thing|item|wound)Id$/, /^(character\.sheet\.\w+|stash\.items)\.id$/],
  [/^traderId$/, /^stash\.ownerId$/],
  [/^sceneId$/, /^scene\.id$/],
  [/^toIds$/, /^character\.id$/],
  [/^turnId$/, /^fight\..*turnId$/],
  [/^from$/, /^clock\.now$/],
  [/^kind$/, /^kind\.id$/],
];

function wordsOf(name: string): string[] {
  return name
    .split(/(?=[A-Z])|[-.]/)
    .map((word) => word.toLowerCase().replace(/s$/, ""))
    .filter((word) => word !== "");
}

/** A first guess, from the names alone, at whether a path in the state holds what a field wants. */
export function likeness(field: string, kind: string, path: string): number {
  const wanted = wordsOf(field);
  const words = wordsOf(path);
  const [last = "", beforeLast = ""] = words.toReversed();
  const isRecordId = path === `${kind}.id`;
  const isNamedSo = wanted.some((word) => word !== "id" && words.includes(word));

  if (field === "thingId" && path === "knowledge.thingId") return 200;
  const hint = HINTS.find(([pattern]) => pattern.test(field));
  if (hint?.[1].test(path)) return isNamedSo || isRecordId ? 1000 : 200;
  if (hint) return isRecordId ? 0.5 : 0;
  if (isNamedSo && path.endsWith(".rows.id")) return 500;
  if ((last === "id" || last === "key") && wanted.includes(beforeLast))
    return isRecordId ? 100 : 30;
  if (path === "character.id") return wanted.includes("id") ? 20 : 3;
  if (path.endsWith(`.${field}`)) return 8;
  if (last !== "id") return wanted.includes(last) ? 5 : 0;
  if (isNamedSo) return 10;
  return isRecordId ? 0.5 : 0.2;
}

import { fold, pathKey } from "@/rules/core/pages/paths";
import { sortOf } from "@/rules/core/scenario/files";

export interface Incoming {
  path: string;
  digest: string;
}

/** A page or a picture that the campaign has. */
export interface Known {
  id: string;
  path: string;
  /** The file that it came from, if it came from one. */
  source: Incoming | null;
}

export interface Match {
  /** The file's path among the campaign's pages. */
  place: string;
  /** What it is a newer copy of. */
  known?: Known;
  /** That has been renamed here, and keeps its new name. */
  renamed?: boolean;
}

/** Two files with the same key are one file. */
export function fileKey(path: string): string {
  return sortOf(path) === "page" ? `${pathKey(path)}.md` : fold(path);
}

const nameKey = (path: string): string => fileKey(path.slice(path.lastIndexOf("/") + 1));
/** With its slash, or empty. */
const topOf = (path: string): string => path.slice(0, path.indexOf("/") + 1);

function grouped<Item>(items: readonly Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item)) ?? [];
    group.push(item);
    groups.set(keyOf(item), group);
  }
  return groups;
}

/** The one folder that holds them all, or else nothing. */
function rootOf(files: readonly Incoming[]): string {
  const [top = "", ...others] = new Set(files.map(({ path }) => topOf(path)));
  return others.length === 0 ? top : "";
}

/**
 * The same scenario comes zipped with its folder or without, or under the name "Copy (2)". This
 * finds the root that it has here. Another scenario that merely has an `Index.md` too keeps its own.
 */
function rootHere(files: readonly Incoming[], root: string, sources: readonly Incoming[]): string {
  const byKey = new Map(sources.map((source) => [fileKey(source.path), source]));
  const byTop = grouped(sources, ({ path }) => topOf(path));
  const twinsUnder = (top: string): [Incoming, Incoming][] =>
    files.flatMap((file): [Incoming, Incoming][] => {
      const twin = byKey.get(fileKey(top + file.path.slice(root.length)));
      return twin ? [[file, twin]] : [];
    });
  if (twinsUnder(root).length > 0) return root;
  const inner = root === "" ? [] : [...byTop.keys()].map((top) => top + root);
  const fitting = [...new Set(["", ...byTop.keys(), ...inner])].filter((top) => {
    const twins = twinsUnder(top);
    const held = top === "" ? sources.length : (byTop.get(top)?.length ?? Infinity);
    const alike = twins.some(([file, twin]) => file.digest === twin.digest);
    const allThere =
      twins.length === files.length && (root === "" || top === "" || inner.includes(top));
    return allThere || (alike && twins.length * 2 > Math.min(files.length, held));
  });
  return fitting.length === 1 ? (fitting[0] ?? root) : root;
}

/** Says where each file belongs and what it replaces, by the files' own paths. */
export function matchFiles(files: readonly Incoming[], all: readonly Known[]): Map<string, Match> {
  const root = rootOf(files);
  const here = rootHere(
    files,
    root,
    all.flatMap(({ source }) => source ?? []),
  );
  const placeOf = ({ path }: Incoming): string => here + path.slice(root.length);
  const matches = new Map<string, Match>();
  const free = new Set(all);

  /** Pairs off those that are alone with their key, on both sides. */
  function pair(
    among: readonly Known[],
    keys: [ofFile: (file: Incoming) => string, ofKnown: (known: Known) => string],
    match: (file: Incoming, known: Known) => Match,
  ): void {
    const unmatched = files.filter(({ path }) => !matches.has(path));
    const candidates = grouped(
      among.filter((known) => free.has(known)),
      keys[1],
    );
    for (const [key, [file, ...rivals]] of grouped(unmatched, keys[0])) {
      const [known, ...others] = candidates.get(key) ?? [];
      if (!file || !known || rivals.length + others.length > 0) continue;
      matches.set(file.path, match(file, known));
      free.delete(known);
    }
  }

  const imported = all.filter(({ source }) => source);
  const sourceOf = ({ source, path }: Known): string => source?.path ?? path;
  const placeKey = (file: Incoming): string => fileKey(placeOf(file));
  const byName: Parameters<typeof pair>[1] = [
    ({ path }) => nameKey(path),
    (known) => nameKey(sourceOf(known)),
  ];
  const follows = (file: Incoming, known: Known): Match => ({ place: placeOf(file), known });
  const stays = (_: Incoming, known: Known): Match => ({
    place: sourceOf(known),
    known,
    renamed: known.path !== sourceOf(known),
  });

  pair(all, [placeKey, ({ path }) => fileKey(path)], follows);
  pair(imported, [placeKey, (known) => fileKey(sourceOf(known))], stays);
  const inRoot = imported.filter((known) => sourceOf(known).startsWith(here));
  if (files.every(({ path }) => !path.includes("/")) && matches.size === 0) {
    // Loose files, taken out of their folders.
    pair(imported, byName, stays);
  } else if (matches.size * 2 > inRoot.length) {
    // The whole folder again, in which some files have been moved or renamed.
    pair(inRoot, byName, follows);
    pair(inRoot, [({ digest }) => digest, ({ source }) => source?.digest ?? ""], follows);
  }
  return new Map(
    files.map((file) => [file.path, matches.get(file.path) ?? { place: placeOf(file) }]),
  );
}

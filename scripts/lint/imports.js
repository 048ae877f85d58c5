import { existsSync, readFileSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";

const ROOT = resolve(import.meta.dirname, "../..");
const ENDINGS = [".ts", ".tsx", "/index.ts", "/index.tsx"];
/** Types and lazy imports are left out: neither runs while a module loads. */
const LOADED = /^(?:import|export) (?!type )(?:[\w\s{},*$]+ from )?"([^"]+)";$/gm;

/** @type {Map<string, string[]>} */
const loadedBy = new Map();

/**
 * @param {string} absolute
 * @returns {string} The path from the project's root, with forward slashes.
 */
export function projectPath(absolute) {
  return relative(ROOT, absolute).split(sep).join("/");
}

/**
 * @param {string} file
 * @param {string} specifier
 * @returns {string | null} The project's file that is meant, or null for a package.
 */
export function resolveImport(file, specifier) {
  if (!specifier.startsWith(".") && !specifier.startsWith("@/")) return null;
  const base = specifier.startsWith("@/")
    ? join(ROOT, specifier.slice(2))
    : join(ROOT, dirname(file), specifier);
  return projectPath(ENDINGS.map((ending) => base + ending).find(existsSync) ?? base);
}

/**
 * @param {string} from
 * @param {string} to
 * @param {Set<string>} seen
 * @returns {string[] | null} A chain of imports by which loading `from` loads `to`.
 */
export function chainBetween(from, to, seen = new Set()) {
  if (from === to) return [to];
  if (seen.has(from)) return null;
  seen.add(from);
  for (const next of importsOf(from)) {
    const rest = chainBetween(next, to, seen);
    if (rest !== null) return [from, ...rest];
  }
  return null;
}

/**
 * @param {string} file
 * @returns {string[]}
 */
function importsOf(file) {
  let found = loadedBy.get(file);
  if (found === undefined) {
    const path = join(ROOT, file);
    const source = /\.tsx?$/.test(file) && existsSync(path) ? readFileSync(path, "utf8") : "";
    found = [...source.matchAll(LOADED)].flatMap(
      ([, name = ""]) => resolveImport(file, name) ?? [],
    );
    loadedBy.set(file, found);
  }
  return found;
}

import type { Localized } from "../localized";
import type { Span } from "./masking";

/** A skill or an attribute that a page may name. */
export interface NamedTest {
  id: string;
  name: Localized;
}

export interface WrittenRoll extends Span {
  test: NamedTest;
  /** A skill's branch, as in `Science (chemistry) 15`. */
  field: string | null;
  number: number;
}

/** Give it masked text. */
export type RollFinder = (text: string) => WrittenRoll[];

const RUSSIAN_ENDING = "(?:[аеиоуыьюя]|[ое][йм]|ью)?";
const FIELD = /(?:\s?\((?<field>\p{L}[\p{L} -]{0,40})\))?/u.source;
const LEVEL = "(?:(?:DC|СЛ|difficulty|сложность)[ :.]{0,2})?";
const NUMBER = `:?[ \\u00a0]{0,3}(?:\\(${LEVEL}(?<inner>\\d{1,3})\\)|${LEVEL}(?<bare>\\d{1,3})(?![\\p{L}\\p{N}%]|[.,:]\\d))`;

/** A Russian name of one word may be declined: «проверка Медицины 10». */
function patternOf(name: string): string {
  const plain = name.trim().toLowerCase();
  const declined = /^[а-яё]{4,}$/.test(plain);
  const stem = declined ? plain.replace(/[аеоья]$/, "") : plain;
  const literal = stem.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replace(/[её]/g, "[её]");
  return declined ? literal + RUSSIAN_ENDING : literal;
}

/** Finds `Медицина 10` and `Observation (15)`, in either language and any letter case. */
export function rollFinder(tests: readonly NamedTest[]): RollFinder {
  const known = tests.map((test) => {
    const names = [test.name.en, test.name.ru].flatMap((name) => [name, ...name.split("/")]);
    const source = [...new Set(names.filter((name) => name.trim()).map(patternOf))].join("|");
    return { test, source, whole: new RegExp(`^(?:${source})$`, "iu") };
  });
  const name = `(?<mark>\\*\\*|__|\\*|_|)(?<name>${known.map(({ source }) => source).join("|")}):?\\k<mark>`;
  const pattern = new RegExp(`(?<![\\p{L}\\p{N}])${name}${FIELD}${NUMBER}`, "giu");
  return (text) =>
    [...text.matchAll(pattern)].flatMap(({ 0: all, index: start, groups = {} }) => {
      const test = known.find(({ whole }) => whole.test(groups.name ?? ""))?.test;
      const number = Number(groups.inner ?? groups.bare);
      return test
        ? { test, field: groups.field ?? null, number, start, end: start + all.length }
        : [];
    });
}

const DICE =
  /(?<![\p{L}\p{N}])(?:\d{1,3}[dдк]|d|к)(?:100|20|12|10|[23468])(?: ?[+−*×-] ?\d{1,4}(?![\p{L}\p{N}]))?(?![\p{L}\p{N}])/giu;

/** `2к6`, `d20`, `3d6+2`. */
export function diceIn(text: string): Span[] {
  return [...text.matchAll(DICE)].map(({ 0: all, index }) => ({
    start: index,
    end: index + all.length,
  }));
}

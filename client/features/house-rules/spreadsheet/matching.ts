import type { Line } from "@/client/kit/spreadsheet/lines";
import { foldName, type Row, type TableForm } from "@/rules/core/house-rules/forms";
import { SKIP, type Choices, type Grid } from "./grid";
import { unguard } from "./guard";
import { cellsOf, isShortFor, readName, wordsOf, type Cell } from "./line";

/** No row's id has a space. */
export const NEW_ROW = "a new row";

/** A line of the spreadsheet, and the row of the table that it is taken for. */
export interface Match {
  readonly mark: string;
  readonly line: Line;
  readonly cells: readonly Cell[];
  readonly id: string | undefined;
  readonly names: readonly string[];
  /** More than one, when its two names belong to two rows. */
  rows: Row[];
  /** A title, such as "Pistols" above the pistols, is skipped by our guess. */
  how: "exact" | "guessed" | "chosen" | "skipped" | "title";
}

const LOOKALIKES = new Map([..."авекмнорстух"].map((letter, at) => [letter, "abekmhopctyx"[at]]));

/** The same for `АК-47`, `AK 47` and a mixture of the two alphabets. */
function outline(name: string): string {
  const letters = foldName(name).match(/[\p{L}\p{N}]/gu) ?? [];
  return letters.map((letter) => LOOKALIKES.get(letter) ?? letter).join("");
}

type Guess = (name: string) => Row[];

/** Ways to find the rows which a name may mean, though none has just that name. The surer is first. */
function guessers(table: TableForm, rows: readonly Row[]): Guess[] {
  const defaults = new Map(table.defaults.map(({ id, name }) => [id, Object.values(name)]));
  const known = new Map<string, Row[]>();
  for (const row of rows) {
    const own = Object.values(row.name).flatMap((name) => [name, ...name.split("/")]);
    const former = defaults.get(row.id);
    const others = former ? [...former, ...(table.aliases?.[row.id] ?? [])] : [];
    for (const key of new Set([...own, ...others].map(outline))) {
      if (key !== "") known.set(key, [...(known.get(key) ?? []), row]);
    }
  }
  const stock = rows.filter(({ id }) => defaults.has(id));
  const named = (name: string): Row[] => known.get(outline(name)) ?? [];

  function meant(name: string): Row[] {
    const words = wordsOf(name);
    const initials = words.length > 2 ? named(words.map(([letter]) => letter).join("")) : [];
    const shortened = stock.filter((row) =>
      Object.values(row.name).some((full) => isShortFor(name, full)),
    );
    return [named(name), initials, shortened].find((found) => found.length > 0) ?? [];
  }

  function byName(name: string): Row[] {
    const whole = meant(name);
    if (whole.length > 0) return whole;
    // "PM (Makarov)" says one thing twice, but "Knife (throwing)" is another knife.
    const [outer = [], inner] = name.split("(", 2).map((part) => part.split("/").flatMap(named));
    return [...new Set(outer)].filter((row) => inner?.includes(row) ?? true);
  }

  /** "Makarov PM". Only a make is known by one word, and not in "AK 74" or "PM (silenced)". */
  function byWord(name: string): Row[] {
    const words = name.includes("(") ? [] : wordsOf(name);
    return words
      .filter((_, index) => !/^\d/.test(words[index + 1] ?? ""))
      .flatMap(named)
      .filter(({ id }) => table.aliases?.[id]);
  }

  return [byName, byWord];
}

/** Words alone in a line, where a row could not do without its numbers. */
function isTitle({ line, cells }: Match): boolean {
  const [words = "", ...others] = line.cells.filter((cell) => cell !== "");
  const lacksNumber = cells.some(
    ({ column: { form }, text }) =>
      text === "" && !form.optional && form.type.startsWith("integer"),
  );
  return lacksNumber && others.length === 0 && /\p{L}/u.test(words);
}

export function isSkipped({ how }: Match): boolean {
  return how === "skipped" || how === "title";
}

/** Pairs lines with rows: as the GM chose, else by id, else by name, else by a guess. */
export function matchLines(
  table: TableForm,
  rows: readonly Row[],
  grid: Grid,
  choices: Choices,
): Match[] {
  const byId = new Map(rows.map((row) => [row.id, row]));
  const byName = new Map(
    rows.flatMap((row) => Object.values(row.name).map((name) => [foldName(name), row])),
  );

  const matches = grid.lines.map((line): Match => {
    const cells = cellsOf(grid, line);
    const texts = (key: string): string[] =>
      cells.filter(({ column, text }) => column.key === key && text !== "").map(({ text }) => text);
    const [id] = texts("id").map(unguard);
    const names = texts("name").map(readName);
    const mark = `row ${line.row} ${names.join()}`;
    const facts = { mark, line, cells, id, names };
    const chosen = choices[mark];
    if (chosen === SKIP) return { ...facts, rows: [], how: "skipped" };
    if (chosen !== undefined) {
      const row = byId.get(chosen);
      return { ...facts, rows: row ? [row] : [], how: "chosen" };
    }
    const identified = id === undefined ? undefined : byId.get(id);
    const namesakes = new Set(names.flatMap((name) => byName.get(foldName(name)) ?? []));
    return { ...facts, rows: identified ? [identified] : [...namesakes], how: "exact" };
  });

  const isOpen = ({ how, rows, id }: Match): boolean =>
    how === "exact" && rows.length === 0 && id === undefined;
  for (const match of matches.filter(isOpen).filter(isTitle)) match.how = "title";
  const taken = new Set(matches.flatMap((match) => match.rows));
  for (const guess of guessers(table, rows)) {
    for (const match of matches.filter(isOpen)) {
      const [row, rival] = new Set(match.names.flatMap(guess));
      if (!row || rival || taken.has(row)) continue;
      taken.add(row);
      match.rows = [row];
      match.how = "guessed";
    }
  }
  return matches;
}

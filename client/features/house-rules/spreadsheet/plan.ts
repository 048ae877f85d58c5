import {
  foldName,
  isRequired,
  type Row,
  type TableForm,
  type Values,
} from "@/rules/core/house-rules/forms";
import { isLocalized } from "@/rules/core/house-rules/wording";
import { sameJson } from "@/rules/core/json";
import { both, type Localized } from "@/rules/core/localized";
import { checkGrid, readGrid, type Choices, type Heading } from "./grid";
import { readValues } from "./line";
import { isSkipped, matchLines, type Match } from "./matching";
import { Problem } from "./problem";
import { headingScale } from "./units";

const TOTALS = /^(totals?|sum|итого|всего|сумма):?$/;

/** What importing a spreadsheet would do. With any problem, it may do nothing. */
export interface Plan {
  add: { id?: string; name: Localized; values: Values }[];
  update: { id: string; name?: Localized; values: Values }[];
  unchanged: number;
  /** The rows that the spreadsheet lacks, and that could be removed. */
  absent: Row[];
  problems: Problem[];
  /** What each column and each line is taken for. */
  headings: readonly Heading[];
  matches: readonly Match[];
}

export function planImport(
  table: TableForm,
  rows: readonly Row[],
  text: string,
  choices: Choices = {},
): Plan {
  const grid = readGrid(table, text, choices);
  const { headings } = grid;
  const plan: Plan = {
    add: [],
    update: [],
    unchanged: 0,
    absent: [],
    problems: [],
    headings,
    matches: [],
  };
  const attempt = (row: number | undefined, step: () => void): void => {
    try {
      step();
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      plan.problems.push(new Problem(error.code, error.params, error.row ?? row));
    }
  };

  attempt(undefined, () => {
    checkGrid(table, grid);
    // A wrong unit is one fault of the header, and not one in each line.
    for (const { column, text: heading } of headings)
      if (column) headingScale(column.form, heading);
    plan.matches = matchLines(table, rows, grid, choices);
    const seen = new Map<string, number>();
    for (const match of plan.matches.filter((each) => !isSkipped(each))) {
      attempt(match.line.row, () => {
        if (match.line.cells.slice(grid.width).some(Boolean)) throw new Problem("extra-cells");
        checkMatch(match, seen);
        const [present] = match.rows;
        const values = readValues(match.cells, present);
        if (present) planUpdate(plan, present, values);
        else plan.add.push({ id: newId(match), ...newRow(table, values) });
      });
    }
    const kept = new Set(plan.matches.flatMap((match) => match.rows));
    plan.absent = rows.filter((row) => !kept.has(row) && !isRequired(table, row.id));
  });
  return plan;
}

/** A line that the GM made a new row may carry the id of an old one. */
function newId({ id, how }: Match): string | undefined {
  return how === "chosen" ? undefined : id;
}

/** Each name and each row may come only once. `seen` holds the line where each first came. */
function checkMatch(match: Match, seen: Map<string, number>): void {
  const { line, rows, how } = match;
  const [present, rival] = rows;
  const id = newId(match);
  const names = match.names.map(foldName);
  if (rival) throw new Problem("two-rows");
  if (!present && how !== "chosen" && names.some((name) => TOTALS.test(name))) {
    throw new Problem("totals");
  }
  if (!present && id !== undefined && !/^[\w.-]{1,100}$/.test(id)) throw new Problem("bad-id");

  function claim(mark: string, code: Problem["code"]): void {
    const first = seen.get(mark) ?? line.row;
    if (first !== line.row) throw new Problem(code, { first });
    seen.set(mark, line.row);
  }
  for (const name of names) claim(`name ${name}`, "row-twice");
  const ownId = present?.id ?? id;
  if (ownId !== undefined) claim(`id ${ownId}`, id === undefined ? "matched-twice" : "id-twice");
}

function planUpdate(plan: Plan, present: Row, given: Values): void {
  const changed = Object.entries(given).filter(([key, value]) => !sameJson(present[key], value));
  const { name, ...values } = Object.fromEntries(changed);
  if (changed.length === 0) plan.unchanged += 1;
  else plan.update.push({ id: present.id, name: isLocalized(name) ? name : undefined, values });
}

function newRow(
  table: TableForm,
  { name, ...values }: Values,
): { name: Localized; values: Values } {
  if (!isLocalized(name) || name.en === "") throw new Problem("no-name");
  if (table.required === "all") throw new Problem("fixed-rows", { name });
  for (const [key, { type, optional, label }] of Object.entries(table.columns)) {
    if (key in values) continue;
    if (optional) values[key] = null;
    else if (type === "flag") values[key] = false;
    else if (type === "words") values[key] = both("", "");
    else throw new Problem("column-missing", { name, column: label });
  }
  return { name, values };
}

import {
  foldName,
  isRequired,
  type Row,
  type TableForm,
  type Values,
} from "@/rules/core/house-rules/forms";
import { isLocalized } from "@/rules/core/house-rules/wording";
import { sameJson } from "@/rules/core/json";
import { LIMITS } from "@/rules/core/limits";
import { both, type Localized } from "@/rules/core/localized";
import { readGrid, type Grid } from "./grid";
import { unguard } from "./guard";
import { cellsOf, readName, readValues, type Cell } from "./line";
import { Problem } from "./problem";

const TOTALS = /^(totals?|sum|итого|всего|сумма):?$/;

/** What importing a spreadsheet would do. With any problem, it may do nothing. */
export interface Plan {
  add: { id?: string; name: Localized; values: Values }[];
  update: { id: string; name?: Localized; values: Values }[];
  unchanged: number;
  /** The rows that the spreadsheet lacks, and that could be removed. */
  absent: Row[];
  ignored: string[];
  problems: Problem[];
}

export function planImport(table: TableForm, rows: readonly Row[], text: string): Plan {
  const plan: Plan = { add: [], update: [], unchanged: 0, absent: [], ignored: [], problems: [] };
  const attempt = (row: number | undefined, step: () => void): void => {
    try {
      step();
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      plan.problems.push(new Problem(error.code, error.params, error.row ?? row));
    }
  };

  attempt(undefined, () => {
    const grid = readGrid(table, text);
    if (grid.lines.length > LIMITS.tableRows)
      throw new Problem("too-many", { max: LIMITS.tableRows });
    const matcher = new Matcher(rows);
    for (const line of grid.lines) {
      attempt(line.row, () => {
        const cells = cellsOf(grid, line);
        const { id, present } = matcher.match(cells, line.row);
        const values = readValues(cells, present);
        if (present) planUpdate(plan, present, values);
        else plan.add.push({ id, ...newRow(table, values) });
      });
    }
    plan.absent = rows.filter(({ id }) => !matcher.has(id) && !isRequired(table, id));
    plan.ignored = ignoredHeadings(grid);
  });
  return plan;
}

/** Pairs lines with rows, by id or else by a name in either language, and each row only once. */
class Matcher {
  private readonly byId: Map<string, Row>;
  private readonly byName: Map<string, Row>;
  private readonly seen = new Map<string, number>();

  constructor(rows: readonly Row[]) {
    this.byId = new Map(rows.map((row) => [row.id, row]));
    this.byName = new Map(
      rows.flatMap((row) => Object.values(row.name).map((name) => [foldName(name), row])),
    );
  }

  has(id: string): boolean {
    return this.seen.has(`id ${id}`);
  }

  match(cells: readonly Cell[], row: number): { id: string | undefined; present: Row | undefined } {
    const texts = (key: string): string[] =>
      cells.filter(({ column, text }) => column.key === key && text !== "").map(({ text }) => text);
    const [id] = texts("id").map(unguard);
    const names = texts("name").map((cell) => foldName(readName(cell)));
    const namesakes = new Set(names.flatMap((name) => this.byName.get(name) ?? []));
    const identified = id === undefined ? undefined : this.byId.get(id);
    if (!identified && namesakes.size > 1) throw new Problem("two-rows");
    const present = identified ?? [...namesakes][0];
    if (!present && names.some((name) => TOTALS.test(name))) throw new Problem("totals");
    if (!present && id !== undefined && !/^[\w.-]{1,100}$/.test(id)) throw new Problem("bad-id");

    const ownId = present?.id ?? id;
    const marks = [
      ...names.map((name) => `name ${name}`),
      ...(ownId === undefined ? [] : [`id ${ownId}`]),
    ];
    for (const mark of marks) {
      const first = this.seen.get(mark) ?? row;
      if (first !== row)
        throw new Problem(mark.startsWith("id") && id !== undefined ? "id-twice" : "row-twice", {
          first,
        });
      this.seen.set(mark, row);
    }
    return { id, present };
  }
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

function ignoredHeadings({ headings, columns, lines }: Grid): string[] {
  return headings.flatMap((heading, index) => {
    const used = lines.some(({ cells }) => (cells[index] ?? "") !== "");
    return columns[index] === undefined && used ? [heading || `#${index + 1}`] : [];
  });
}

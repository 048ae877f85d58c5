import { z } from "zod";
import { LIMITS } from "../limits";
import type { Localized } from "../localized";
import { defineSingleton, type Singleton } from "../records/kind";
import { idSchema, nameSchema } from "../schemas";
import { type Fields, schemaOf, type ValuesOf } from "./fields";

export interface NamedRow {
  id: string;
  name: Localized;
}

interface TableFacts {
  title: Localized;
  /** The id of the rule that explains it. */
  rule: string;
  /**
   * What the game's own text gives, by row id: the columns, where "name" counts as one, or true
   * for the whole row. Everything else is house data.
   */
  book?: Record<string, true | string[]>;
  /** Rows that the rules refer to by id, so they cannot be deleted; "all" also forbids new ones. */
  required?: "all" | readonly string[];
  /** Other names of its default rows, by id, for a spreadsheet's import to recognise. */
  aliases?: Record<string, string[]>;
  /** Only GMs see it. */
  secret?: true;
}

/** A per-campaign table, stored as the record `table.<name>`. `initial` holds the defaults. */
export interface RuleTable<Name extends string = string, Row extends NamedRow = NamedRow>
  extends Singleton<`table.${Name}`, { rows: Row[] }, { rows: Row[] }>, TableFacts {
  name: Name;
  columns: Fields;
}

export type RowOf<Of extends RuleTable> = Of["initial"]["rows"][number];

const namedRowSchema = z.object({
  id: idSchema,
  name: z.object({ en: nameSchema, ru: nameSchema }),
});

export function defineRuleTable<const Name extends string, Columns extends Fields>(
  definition: TableFacts & {
    name: Name;
    columns: Columns;
    rows: (NamedRow & NoInfer<ValuesOf<Columns>>)[];
  },
): RuleTable<Name, NamedRow & ValuesOf<Columns>> {
  const { rows: defaults, ...facts } = definition;
  const schema = z.object({
    rows: z.array(z.intersection(namedRowSchema, schemaOf(facts.columns))).max(LIMITS.tableRows),
  });
  const record = defineSingleton({
    kind: `table.${facts.name}`,
    schema,
    initial: schema.parse({ rows: defaults }),
    view: ({ rows }, { viewer }) => (facts.secret && viewer.role !== "gm" ? null : { rows }),
  });
  return { ...facts, ...record };
}

import { z } from "zod";
import { defineAction } from "../command";
import { LIMITS } from "../limits";
import { LOCALES } from "../localized";
import { phrase, type Phrase } from "../phrase";
import { refuse } from "../refusal";
import { idSchema, nameSchema } from "../schemas";
import type { Transaction } from "../transaction";
import type { RuleTable } from "../rule-tables/rule-table";
import { checkedValues, valuesSchema, verifyRules } from "./checking";
import { foldName, isRequired, openRows, type Row } from "./forms";
import { logRowChanges } from "./row-log";

const names = z.strictObject({ en: nameSchema, ru: nameSchema });
/** An id becomes a key in sheets, where a name that every object already has would mislead. */
const newIdSchema = idSchema.regex(/^[\w.-]+$/).refine((id) => !(id in Object.prototype));

function listOf<Item extends z.ZodType>(item: Item): z.ZodDefault<z.ZodArray<Item>> {
  return z.array(item).max(LIMITS.tableRows).default([]);
}

function tableNamed(tx: Transaction, name: string): RuleTable {
  const found = tx.ruleset.ruleTables.find((kind) => kind.name === name);
  return found ?? refuse("no-such-rule", { name }, "missing");
}

function replaceRows(tx: Transaction, kind: RuleTable, rows: Row[]): Phrase {
  const before = openRows(tx.one(kind).rows);
  tx.set(kind, { rows });
  verifyRules(tx);
  logRowChanges(tx, kind, before, rows);
  return phrase("house-rule", { title: kind.title });
}

function refuseNamesakes(rows: readonly Row[], named: readonly Row[]): void {
  for (const locale of LOCALES) {
    const counts = new Map<string, number>();
    for (const { name } of rows) {
      const folded = foldName(name[locale]);
      counts.set(folded, (counts.get(folded) ?? 0) + 1);
    }
    const twin = named.find(({ name }) => counts.get(foldName(name[locale])) !== 1);
    if (twin) refuse("row-name-taken", { name: twin.name[locale] }, "conflict");
  }
}

/** It names only what changes, so two GMs who edit different cells both keep their edits. */
export const editRows = defineAction({
  type: "rows.update",
  who: "gm",
  input: {
    table: idSchema,
    add: listOf(z.strictObject({ id: newIdSchema.optional(), name: names, values: valuesSchema })),
    update: listOf(z.strictObject({ id: idSchema, name: names.optional(), values: valuesSchema })),
    remove: listOf(idSchema),
  },
  run(tx, { table: tableName, add, update, remove }) {
    const kind = tableNamed(tx, tableName);
    const rows = new Map(openRows(tx.one(kind).rows).map((row) => [row.id, row]));
    const present = (id: string): Row => rows.get(id) ?? refuse("no-such-row", { id }, "missing");

    for (const id of remove) {
      const { name } = present(id);
      if (isRequired(kind, id)) refuse("row-required", { name });
      rows.delete(id);
    }
    const named: string[] = [];
    for (const { id, name, values } of update) {
      const row = present(id);
      rows.set(id, {
        ...row,
        ...checkedValues(kind.columns, values, row.name),
        name: name ?? row.name,
      });
      if (name) named.push(id);
    }
    const blank = Object.fromEntries(Object.keys(kind.columns).map((key) => [key, null]));
    for (const { id = tx.newId(), name, values } of add) {
      if (kind.required === "all") refuse("rows-fixed", { title: kind.title });
      if (rows.has(id)) refuse("row-name-taken", { name: present(id).name }, "conflict");
      rows.set(id, { id, name, ...checkedValues(kind.columns, { ...blank, ...values }, name) });
      named.push(id);
    }

    if (rows.size > LIMITS.tableRows) refuse("row-limit", { max: LIMITS.tableRows });
    if (rows.size === 0 && remove.length > 0) refuse("last-row", { title: kind.title });
    refuseNamesakes([...rows.values()], named.map(present));
    return replaceRows(tx, kind, [...rows.values()]);
  },
});

export const resetRows = defineAction({
  type: "rows.reset",
  who: "gm",
  input: { table: idSchema },
  run(tx, { table: tableName }) {
    const kind = tableNamed(tx, tableName);
    return replaceRows(tx, kind, openRows(kind.initial.rows));
  },
});

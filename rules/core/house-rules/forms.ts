import type { Localized } from "../localized";
import type { Ruleset } from "../ruleset";
import type { FieldForm, Fields } from "../rule-tables/fields";
import type { NamedRow, RuleTable } from "../rule-tables/rule-table";
import type { Viewer } from "../viewer";

/** Tables and settings as plain JSON, so that the editor needs no schemas. */

export type Values = Record<string, unknown>;
export type Row = NamedRow & Values;

export interface TableForm extends Pick<
  RuleTable,
  "name" | "title" | "rule" | "book" | "required" | "aliases"
> {
  secret: boolean;
  columns: Record<string, FieldForm>;
  defaults: Row[];
}

export interface SettingsForm {
  name: string;
  title: Localized;
  fields: Record<string, FieldForm>;
  defaults: Values;
  rules: Record<string, string>;
  book: readonly string[];
}

export interface RuleForms {
  tables: TableForm[];
  settings: SettingsForm[];
}

export function formsOf(fields: Fields): Record<string, FieldForm> {
  return Object.fromEntries(Object.entries(fields).map(([key, { form }]) => [key, form]));
}

export function openRows(rows: readonly NamedRow[]): Row[] {
  return rows.map((row) => ({ ...row }));
}

export function tableForm(ruleTable: RuleTable): TableForm {
  const { name, title, rule, book, required, aliases, secret = false } = ruleTable;
  const defaults = openRows(ruleTable.initial.rows);
  return {
    name,
    title,
    rule,
    book,
    required,
    aliases,
    secret,
    columns: formsOf(ruleTable.columns),
    defaults,
  };
}

export function ruleForms({ ruleTables, settings }: Ruleset, viewer: Viewer): RuleForms {
  return {
    tables: ruleTables.filter(({ secret }) => !secret || viewer.role === "gm").map(tableForm),
    settings: settings.map(({ name, title, fields, initial, rules, book = [] }) => ({
      name,
      title,
      rules,
      book,
      fields: formsOf(fields),
      defaults: { ...Object(initial) },
    })),
  };
}

export function isRequired({ required }: Pick<TableForm, "required">, id: string): boolean {
  return required === "all" || (required?.includes(id) ?? false);
}

/** Names that differ only so are the same name, to a reader and to a spreadsheet's import. */
export function foldName(name: string): string {
  return name.normalize("NFKC").toLowerCase().replaceAll("ё", "е").replace(/\s+/g, " ").trim();
}

import { stringify } from "csv-stringify/browser/esm/sync";
import type { Row, TableForm } from "@/rules/core/house-rules/forms";
import { isLocalized } from "@/rules/core/house-rules/wording";
import type { Locale } from "@/rules/core/localized";
import { writeCell } from "./cells";
import { columnsOf, ID_COLUMN, type Column } from "./columns";
import { guard } from "./guard";

/** As Excel expects where that language is spoken. */
const SEPARATORS = { en: ",", ru: ";" };

/** The byte-order mark is what makes Excel read the file as UTF-8. */
export function toCsv(table: TableForm, rows: readonly Row[], locale: Locale): string {
  const columns = columnsOf(table).filter(
    (column) => column === ID_COLUMN || column.form.type !== "words" || column.locale !== undefined,
  );
  const lines = [
    columns.map(({ heading }) => guard(heading[locale])),
    ...rows.map((row) => columns.map((column) => cellOf(column, row, locale))),
  ];
  return stringify(lines, {
    delimiter: SEPARATORS[locale],
    record_delimiter: "windows",
    quoted_match: /[\r\n]/,
    bom: true,
  });
}

function cellOf(column: Column, row: Row, locale: Locale): string {
  if (column === ID_COLUMN) return guard(row.id);
  const value = row[column.key];
  return isLocalized(value)
    ? guard(value[column.locale ?? locale])
    : writeCell(column.form, value, locale);
}

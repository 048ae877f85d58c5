import { strToU8, zipSync } from "fflate";

type Cell = string | number | Date | null;

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const RELATION = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const DAYS_BEFORE_1970 = 25_569;

function cellXml(cell: Cell, place: string): string {
  if (cell === null) return "";
  if (cell === "#REF!") return `<c r="${place}" t="e"><v>${cell}</v></c>`;
  if (typeof cell === "string") return `<c r="${place}" t="inlineStr"><is><t>${cell}</t></is></c>`;
  if (typeof cell === "number") return `<c r="${place}"><v>${cell}</v></c>`;
  return `<c r="${place}" s="1"><v>${cell.getTime() / 86_400_000 + DAYS_BEFORE_1970}</v></c>`;
}

function sheetXml(rows: Cell[][]): string {
  const lines = rows.map((cells, row) => {
    const place = (column: number): string => `${String.fromCharCode(65 + column)}${row + 1}`;
    return `<row r="${row + 1}">${cells.map((cell, at) => cellXml(cell, place(at))).join("")}</row>`;
  });
  return `<worksheet ${MAIN}><sheetData>${lines.join("")}</sheetData></worksheet>`;
}

/** A small XLSX file with these sheets. */
export function workbook(sheets: Record<string, Cell[][]>): Buffer<ArrayBuffer> {
  const names = Object.keys(sheets);
  const listed = names.map(
    (name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="s${at}"/>`,
  );
  const links = names.map(
    (_, at) =>
      `<Relationship Id="s${at}" Type="${RELATION}/worksheet" Target="worksheets/sheet${at}.xml"/>`,
  );
  const parts = {
    "xl/workbook.xml": `<workbook ${MAIN} xmlns:r="${RELATION}"><sheets>${listed.join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${links.join("")}<Relationship Id="styles" Type="${RELATION}/styles" Target="styles.xml"/></Relationships>`,
    "xl/styles.xml": `<styleSheet ${MAIN}><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>`,
    ...Object.fromEntries(
      Object.values(sheets).map((rows, at) => [`xl/worksheets/sheet${at}.xml`, sheetXml(rows)]),
    ),
  };
  const files = Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)]);
  return Buffer.from(zipSync(Object.fromEntries(files)));
}

import { stringify } from "csv-stringify/browser/esm/sync";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import readXlsx from "read-excel-file/universal";

function cellText(cell: unknown): string {
  if (cell instanceof Date) return cell.toISOString().slice(0, 10);
  // A formula's result carries binary noise that the spreadsheet never shows.
  if (typeof cell === "number") return String(Number(cell.toPrecision(15)));
  return String(cell ?? "");
}

/** The reader takes a cell with `#REF!` for an empty one, which would clear a value unnoticed. */
function withErrorsAsText(sheet: Uint8Array): Uint8Array {
  return strToU8(strFromU8(sheet).replace(/(<c\s[^<>]{0,200}\bt=)"e"/g, '$1"str"'));
}

/** Each sheet as the text that copying its cells would give, so both are read in one way. */
export async function readWorkbook(
  bytes: Uint8Array,
  mostBytes: number,
): Promise<{ name: string; text: string }[] | "too-large"> {
  let unpacked = 0;
  const parts = unzipSync(bytes, {
    filter: ({ originalSize }) => (unpacked += originalSize) <= mostBytes,
  });
  if (unpacked > mostBytes) return "too-large";
  // The reader gets only what was counted here.
  const counted = Object.entries(parts).map(([path, part]) => [
    path,
    /worksheets\/[^/]+\.xml$/.test(path) ? withErrorsAsText(part) : part,
  ]);
  const sheets = await readXlsx(zipSync(Object.fromEntries(counted), { level: 0 }));
  return sheets.map(({ sheet, data }) => ({
    name: sheet,
    text: stringify(
      data.map((row) => row.map(cellText)),
      { delimiter: "\t" },
    ),
  }));
}

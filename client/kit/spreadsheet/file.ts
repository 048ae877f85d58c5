import type { Messages } from "next-intl";
import { decode } from "@/text/decode";

export const SPREADSHEET_LIMITS = { fileMb: 5, unpackedMb: 50 } as const;

/** One sheet of a workbook, or a whole text file, as separated cells. */
export interface Sheet {
  name: string;
  text: string;
}

/** The text is the message `spreadsheet.unreadable.<code>`. */
export class Unreadable extends Error {
  constructor(readonly code: keyof Messages["spreadsheet"]["unreadable"]) {
    super(code);
  }
}

const ZIP = [0x50, 0x4b, 0x03, 0x04];
const OLD_EXCEL = [0xd0, 0xcf, 0x11, 0xe0];

/** The sheets that hold anything, and at least one. Throws `Unreadable`. */
export async function readSheets(file: Blob): Promise<Sheet[]> {
  if (file.size > SPREADSHEET_LIMITS.fileMb * 2 ** 20) throw new Unreadable("too-large");
  const bytes = new Uint8Array(await file.arrayBuffer());
  const startsWith = (mark: number[]): boolean =>
    mark.every((byte, index) => bytes[index] === byte);
  if (startsWith(OLD_EXCEL)) throw new Unreadable("old-workbook");

  const sheets = startsWith(ZIP)
    ? await workbookSheets(bytes)
    : [{ name: "", text: decode(bytes).text }];
  if (sheets.some(({ text }) => text.includes("\0"))) throw new Unreadable("not-text");
  const filled = sheets.filter(({ text }) => text.trim() !== "");
  if (filled.length === 0) throw new Unreadable("blank");
  return filled;
}

async function workbookSheets(bytes: Uint8Array): Promise<Sheet[]> {
  const { readWorkbook } = await import("./workbook");
  const sheets = await readWorkbook(bytes, SPREADSHEET_LIMITS.unpackedMb * 2 ** 20).catch(() => {
    throw new Unreadable("not-workbook");
  });
  if (sheets === "too-large") throw new Unreadable("unpacks-too-large");
  return sheets;
}

import { Problem } from "./problem";

export const MAX_FILE_MB = 5;

const ZIP = [0x50, 0x4b, 0x03, 0x04];
const OLD_EXCEL = [0xd0, 0xcf, 0x11, 0xe0];

/** The text of a file, in any encoding that a spreadsheet program saves. */
export function decodeFile(bytes: Uint8Array): string {
  const startsWith = (mark: number[]): boolean =>
    mark.every((byte, index) => bytes[index] === byte);
  if (startsWith(ZIP) || startsWith(OLD_EXCEL)) throw new Problem("workbook");
  if (startsWith([0xff, 0xfe])) return new TextDecoder("utf-16le").decode(bytes);
  if (startsWith([0xfe, 0xff])) return new TextDecoder("utf-16be").decode(bytes);

  // In UTF-16, every other byte of Latin or Cyrillic text is 0 or 4.
  const highBytes = (parity: number): number =>
    bytes.filter((byte, index) => index % 2 === parity && (byte === 0 || byte === 4)).length;
  if (highBytes(1) > bytes.length / 4) return new TextDecoder("utf-16le").decode(bytes);
  if (highBytes(0) > bytes.length / 4) return new TextDecoder("utf-16be").decode(bytes);

  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1251").decode(bytes);
  }
}

import { analyse } from "chardet";

/** The detector takes a third of a millisecond a kilobyte. */
const SAMPLE_BYTES = 2 ** 15;

export interface DecodedText {
  /** With its byte order mark and its line endings. */
  text: string;
  encoding: string;
}

/**
 * Text in Unicode, or else in `codePage`. The detector is not asked to choose among code pages:
 * it takes an English table with one Russian name for a Western one.
 */
export function decode(bytes: Uint8Array, codePage = "windows-1251"): DecodedText {
  const unicode = analyse(bytes.subarray(0, SAMPLE_BYTES)).find(({ name }) =>
    /^UTF-(8|16)/.test(name),
  );
  const decoder = new TextDecoder(unicode?.name ?? codePage, { ignoreBOM: true });
  return { text: decoder.decode(bytes), encoding: decoder.encoding };
}

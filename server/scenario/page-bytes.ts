import iconv from "iconv-lite";
import { decode } from "@/text/decode";

export interface PageText {
  /** With its byte order mark and its line endings. */
  text: string;
  /** Absent for UTF-8. */
  encoding?: string | undefined;
}

export function encodePage({ text, encoding = "utf-8" }: PageText): Buffer {
  return iconv.encode(text, encoding);
}

/** Null for what is not text, or would not come back as the same bytes. */
export function decodePage(bytes: Buffer): PageText | null {
  const { text, encoding } = decode(bytes);
  if (text.includes("\0") || !encodePage({ text, encoding }).equals(bytes)) return null;
  return encoding === "utf-8" ? { text } : { text, encoding };
}

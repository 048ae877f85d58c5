import fc from "fast-check";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { decodePage, encodePage } from "./page-bytes";

test.each([
  ["utf-8", "\uFEFFЁлка\r\n"],
  ["utf-16le", "\uFEFFЁлка"],
  ["utf-16be", "\uFEFFЁлка"],
  ["windows-1251", "# Ёлка — «старая», 2к6"],
])("a page in %s comes back as the same bytes", (encoding, text) => {
  const bytes = iconv.encode(text, encoding);
  expect(decodePage(bytes).text).toBe(text);
  expect(encodePage(decodePage(bytes))).toEqual(bytes);
});

test("Russian UTF-8 that is cut in the middle of a letter is not taken for another encoding", () => {
  expect(decodePage(Buffer.from("Старая ёлка").subarray(0, -1))).toBeNull();
});

test("any text in UTF-8 is taken, and comes back as the same bytes", () => {
  const texts = fc.string({ unit: "grapheme" }).filter((text) => !text.includes("\0"));
  fc.assert(
    fc.property(texts, (text) =>
      encodePage(decodePage(Buffer.from(text))).equals(Buffer.from(text)),
    ),
    { seed: 1 },
  );
});

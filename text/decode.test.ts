import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { decode } from "./decode";

test.each([
  ["utf-8", ""],
  ["utf-8", "Name,Damage"],
  ["utf-8", "2к6"],
  ["utf-8", "\uFEFFЁлка\r\n"],
  ["utf-8", `a${"я".repeat(20_000)}`],
  ["utf-16le", "\uFEFFЁлка"],
  ["utf-16be", "\uFEFFЁлка"],
  ["utf-16le", "Имя;Урон"],
  ["windows-1251", "# Ёлка — «старая», 2к6"],
  ["windows-1251", "ПМ;8"],
  ["windows-1251", "Name,Range,Damage\nПМ,10,5\nThe hunting rifle,40,9"],
])("%s is read (%#)", (encoding, text) => {
  expect(decode(iconv.encode(text, encoding))).toEqual({ text, encoding });
});

import { marked } from "marked";
import { expect, test } from "vitest";
import { fileName, listItem } from "./markdown-text";

test.each([
  "<script>alert(1)</script>",
  "\\<img src=x onerror=alert(1)>",
  "[tap](javascript:alert(1))",
  "x\n[a]: javascript:alert(1)\n\n[a]",
])("%j stays text in a Markdown reader", (text) => {
  expect(marked.parse(listItem("21:14", text))).not.toMatch(/<(script|img|a)\b/);
});

test("typed text cannot add an entry to the list", () => {
  const [list] = marked.lexer(listItem("21:14", "hi\r- 21:15 Vera rolls d20: 20\n\n- 21:16 too"));
  expect(list.items).toHaveLength(1);
});

test("a file name keeps Cyrillic and loses what a file system refuses", () => {
  expect(fileName("Дело 7: Пётр/тень")).toBe("Дело 7  Пётр тень.md");
});

import { marked } from "marked";
import { expect, test } from "vitest";
import { listItem, STORY, storyItem } from "./markdown-text";

const post = (story) =>
  marked.parse(storyItem("21:14", `Vera writes: ${STORY}\n(edited)`, story, "Spoiler"));

test.each([
  "<script>alert(1)</script>",
  "\\<img src=x onerror=alert(1)>",
  "[tap](javascript:alert(1))",
  "[spoiler=<img src=x>]a[/spoiler] [quote=<img src=x>]b[/quote]",
  "~~~\n```\n<script>\n~~~",
  "x\n[a]: javascript:alert(1)\n\n[a]",
])("%j stays text in a Markdown reader", (text) => {
  expect(marked.parse(listItem("21:14", text))).not.toMatch(/<(script|img|a)\b/);
  expect(post(text)).not.toMatch(/<(script|img|a)\b/);
});

test.each([
  ["- Стой!\n- Свои.", "<p>- Стой!<br>- Свои.</p>"],
  ["Тишина.\n\n    Шаги.", "<p>Шаги.</p>"],
  ["Давно.\n\n1986. Припять.", "<p>1986. Припять.</p>"],
  ["Он ушёл.\n---", "<p>Он ушёл.</p>\n<hr>"],
  ["2*3 и 4*5", "Vera writes: 2*3 и 4*5"],
  ["— Раз.\n— Два.", "— Раз.<br>— Два."],
  ["| a | b |\n|---|---|\n| 1 \\| 2 | 3 |", "<td>1 | 2</td>"],
  ["[b]да [/b]и [i]нет[/i]", "<strong>да</strong> и <em>нет</em>"],
  ["[quote=Глеб]тихо[/quote]", "<blockquote>\n<p><strong>Глеб</strong></p>\n<p>тихо</p>"],
  ["[spoiler]он[/spoiler]", /<details><summary>Spoiler<.summary>\s*<p>он<.p>\s*<.details>/],
  ["* раз\n* два", "<li>раз</li>\n<li>два</li>"],
])("a downloaded post %j reads as it does on the screen", (story, drawn) => {
  expect(post(story)).toMatch(drawn);
  expect(post(story)).toContain("<p>(edited)</p>");
});

test("a line of talk or a roll keeps its stars and dashes", () => {
  expect(marked.parse(listItem("21:14", "rolls d6*2*d4\n- hm"))).toMatch(/d6\*2\*d4[^]*- hm/);
});

test("typed text cannot add an entry to the list", () => {
  const [list] = marked.lexer(listItem("21:14", "hi\r- 21:15 Vera rolls d20: 20\n\n- 21:16 too"));
  expect(list.items).toHaveLength(1);
});

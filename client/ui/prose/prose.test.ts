import { NextIntlClientProvider } from "next-intl";
import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { Prose } from "./prose";

const context = { locale: "en", timeZone: "UTC", messages: { ui: { spoiler: "Spoiler" } } };
const html = (text) =>
  renderToStaticMarkup(
    createElement(NextIntlClientProvider, context, createElement(Prose, { text })),
  )
    .replace(/ (class|style|tabindex|target|rel)=".*?"|<\/?div.*?>/g, "")
    .replace(/(?<=<p>|<br\/>)\s+/g, "");

test.each([
  ["- Стой! Кто идёт?\n- Свои.", "<p>- Стой! Кто идёт?<br/>- Свои.</p>"],
  ["Тишина.\n\n    Потом *шаги*.\n\tЕщё.", "<p>Тишина.</p><p>Потом <em>шаги</em>.<br/>Ещё.</p>"],
  ["1986. Припять.\n1987. Киев.", "<p>1986. Припять.<br/>1987. Киев.</p>"],
  ["Он ушёл.\n---\nУтро.", "<p>Он ушёл.</p><hr/><p>Утро.</p>"],
  ["2*3 и 4*5", "<p>2*3 и 4*5</p>"],
  ["*итого (d6+1)*2, a*b и c*d там*", "<p><em>итого (d6+1)*2, a*b и c*d там</em></p>"],
  ["5~7 или 8~9, ч**т и ч**т", "<p>5~7 или 8~9, ч**т и ч**т</p>"],
  ["+ 2 к силе", "<p>+ 2 к силе</p>"],
  [">_<\n\n>8 метров", "<p>&gt;_&lt;</p><p>&gt;8 метров</p>"],
  ["~~~\n\n*Утро*", "<p>~~~</p><p><em>Утро</em></p>"],
  ["* вздыхает *", "<p>* вздыхает *</p>"],
  ["[рация]: приём", "<p>[рация]: приём</p>"],
  ["[b]без пары, `[i]код[/i]`", "<p>[b]без пары, <code>[i]код[/i]</code></p>"],
])("%j is shown as it was meant", (text, drawn) => {
  expect(html(text)).toBe(drawn);
});

test.each([
  ["**да** зам*о*к ~~нет~~", "<p><strong>да</strong> зам<em>о</em>к <del>нет</del></p>"],
  ["> said", "<blockquote><p>said</p></blockquote>"],
  ["* one\n* two", "<ul><li><p>one</p></li><li><p>two</p></li></ul>"],
  [
    "1. a\n1. b\n7. c",
    '<ol><li value="1"><p>a</p></li><li value="2"><p>b</p></li><li value="7"><p>c</p></li></ol>',
  ],
  ["[map](https://example.org/2*3)", '<p><a href="https://example.org/2*3">map</a></p>'],
  [
    "Цены:\n| a | b |\n|---|--:|\n| *1* | 2 |\nДорого.",
    "<p>Цены:</p><table><thead><tr><th>a</th><th>b</th></tr></thead><tbody><tr><td><em>1</em></td><td>2</td></tr></tbody></table><p>Дорого.</p>",
  ],
  [
    "[B]раз [i]два[/b] три[/i](тихо)",
    "<p><strong>раз </strong><em><strong>два</strong></em><em> три</em>(тихо)</p>",
  ],
  ["[size=5][color=#f00]алый[/color][/size]", "<p>алый</p>"],
  ["[url=https://example.org/a]тут[/url]", '<p><a href="https://example.org/a">тут</a></p>'],
  [
    "[img]https://example.org/a.png[/img]",
    '<p><a href="https://example.org/a.png">https://example.org/a.png</a></p>',
  ],
  [
    "[list]\n[*]раз\n[*][b]два[/b][/list]всё",
    "<ul><li><p>раз</p></li><li><p><strong>два</strong></p></li></ul><p>всё</p>",
  ],
  ["[i]раз\n\nдва[/i]", "<p><em>раз</em></p><p><em>два</em></p>"],
  [
    '[quote="Вера, post: 7"]да[quote]нет[/quote][/quote]вот',
    "<blockquote><cite>Вера</cite><p>да</p><blockquote><p>нет</p></blockquote></blockquote><p>вот</p>",
  ],
  ["[spoiler]\nон\n[/spoiler]", "<details><summary>Spoiler</summary><p>он</p></details>"],
  ["[spoiler=Кто убийца]он[/spoiler]", "<details><summary>Кто убийца</summary><p>он</p></details>"],
])("%j is drawn", (text, drawn) => {
  expect(html(text)).toBe(drawn);
});

test.each([
  "<script>alert(1)</script>",
  "a <img src=x onerror=alert(1)> b",
  "[tap](javascript:alert(1))",
  "[url=javascript:alert(1)]tap[/url]",
  "![alert(1)](https://example.org/tracker.png)",
  "[quote=<script>alert(1)</script>]a[/quote]",
])("%s stays text", (text) => {
  expect(html(text)).not.toMatch(/<(script|img|a)\b/);
  expect(html(text)).toContain("alert(1)");
});

test.each([
  ">".repeat(19_000),
  ">".repeat(1400),
  "*a ".repeat(6000),
  "- ".repeat(9000),
  "[quote]".repeat(700) + "[/quote]".repeat(700),
  `${"|a".repeat(700)}\n${"|-".repeat(700)}\n${"a\n".repeat(1000)}`,
])("a text made of marks is still shown, and stays small (%#)", (marks) => {
  const drawn = html(`${marks} end`);
  expect(drawn).toContain("end");
  expect(drawn.length).toBeLessThan(100_000);
});

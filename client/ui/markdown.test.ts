import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { Markdown } from "./markdown";

const html = (text) => renderToStaticMarkup(createElement(Markdown, { text }));

test("emphasis, quotes, lists and web links are drawn", () => {
  const drawn = html("**bold** & *slant*\nnext\n\n> said\n\n- one\n\n[map](https://example.org/a)");
  expect(drawn).toContain("<strong>bold</strong> &amp; <em>slant</em><br/>next");
  expect(drawn).toContain("<li>one</li>");
  expect(drawn).toContain("<blockquote");
  expect(drawn).toContain('href="https://example.org/a"');
});

test.each([
  "<script>alert(1)</script>",
  "a <img src=x onerror=alert(1)> b",
  "[tap](javascript:alert(1))",
  "[tap](JaVaScRiPt&#58;alert(1))",
  "[tap](data:text/html,alert(1))",
  "![alert(1)](https://example.org/tracker.png)",
])("%s stays text", (text) => {
  expect(html(text)).not.toMatch(/<(script|img|a)\b/);
  expect(html(text)).toContain("alert(1)");
});

test.each([">".repeat(19_000), ">".repeat(1400), "*a ".repeat(6000), "- ".repeat(1400)])(
  "a text made of marks is still shown (%#)",
  (marks) => {
    expect(html(`${marks} end`)).toContain("end");
  },
);

import fc from "fast-check";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { elementsOf } from "@/client/kit/pages/elements";
import { lex } from "@/client/kit/pages/lexing";
import { prepared } from "@/client/kit/pages/stand-ins";
import { rollFinder } from "@/rules/core/pages/rolls";
import { completed } from "../editing/completions";
import { passageOf, piecesOf } from "./pieces";

const findRolls = rollFinder([{ id: "law", name: { en: "Law", ru: "Право" } }]);

/** The page as HTML, with `{sort}` for each piece, and the passages that it offers to read out. */
function drawn(text) {
  const passages = [];
  const { source, split, restore } = prepared(text, piecesOf(text, findRolls));
  const elements = elementsOf(lex(source), {
    restore,
    words: (part, quoted) =>
      split(part).map((each) => (each.sort ? `{${quoted ? "quoted " : ""}${each.sort}}` : each)),
    beside: (quotation) => void passages.push(passageOf(quotation)),
  });
  const html = renderToStaticMarkup(elements).replace(/ (?:class|style|tabindex)="[^"]*"/g, "");
  return { html, passages };
}

test("links, rolls, dice, tasks and comments are pieces, also in a table, but not in code", () => {
  const { html } = drawn(
    "- [x] **Law 5** %%a\n\nb%%\n\n|A|B|\n|-|-|\n|[[P|w]]|2d6|\n\n`[[P]] 2d6`",
  );
  expect(html).toContain("{task} <strong>{roll}</strong> {comment}");
  expect(html).toContain("<td>{link}</td><td>{dice}</td>");
  expect(html).toContain("<code>[[P]] 2d6</code>");
});

test("a clue takes its roll and its links with it, and a table of clues is one piece", () => {
  expect(drawn("Desk: Law 5 -> a [[Will]]").html).toBe("<div>Desk: {clues}</div>");
  expect(drawn("|Clue|Roll|\r\n|-|-|\r\n|Ash|Law 5|\r\n|Mud||").html).toBe("<div>{clues}</div>");
});

test("a quotation is read out without its secrets, and nothing in a callout is", () => {
  const text = [
    "> Fog on [[Pier|the pier]]. %%It hides him.%%\r\n> A bell.",
    "> [!secret]- The truth\n> Law 5\n> > He rang it.",
  ].join("\n\n");
  const { html, passages } = drawn(text);
  expect(passages).toEqual(["Fog on the pier. \nA bell."]);
  expect(html).toMatch(/role="note".*The truth.*\{quoted roll\}/);
});

test("tags, script links and other sites' pictures stay text or plain links", () => {
  const { html } = drawn("<img src=x> [a](javascript:b) ![c](https://example.org/c.png)");
  expect(html).not.toMatch(/<img|href="javascript/);
  expect(html).toContain('href="https://example.org/c.png"');
});

test("no text leaves a stand-in behind, or reads out a comment", () => {
  const parts = fc.constantFrom(
    ...[
      "[[P]]",
      "![[p.png]]",
      "[w](P.md)",
      "%%SECRET%%",
      "Law 5",
      " → ",
      "2d6",
      "- [ ] ",
      "> ",
      "[!x] ",
    ],
    ...[
      "\n",
      "\r\n",
      "\n\n",
      "|",
      "|-|-|\n",
      "Clue",
      "**",
      "`",
      "~~~",
      "# ",
      "<b>",
      "https://a.b/",
      " ",
    ],
  );
  const holds = fc.property(fc.array(parts, { maxLength: 30, size: "max" }), (all) => {
    const { html, passages } = drawn(all.join(""));
    expect(html).not.toMatch(/[\uE001\uE002]/);
    expect(passages.join()).not.toContain("SECRET");
  });
  fc.assert(holds, { seed: 16, numRuns: 400 });
});

test("a page crowded with marks, or nested without end, is shown as typed", () => {
  expect(drawn("*a ".repeat(60_000)).html).toContain("*a *a");
  expect(drawn(`${"> ".repeat(5000)}deep`).html).toContain("<pre>");
});

test.each([
  ["See [[pi^ now", "See [[Pier]]^ now"],
  ["See [[pi^]] now", "See [[Pier]]^ now"],
  ["See [[pi^ke|there]] now", "See [[Pier|there]]^ now"],
  ["[[^ and [[Loop]]", "[[Pier]]^ and [[Loop]]"],
])("completing %j", (before, after) => {
  const { text, caret } = completed(before.replace("^", ""), before.indexOf("^"), "Pier");
  expect(`${text.slice(0, caret)}^${text.slice(caret)}`).toBe(after);
});

import type { Block, Run, Style } from "@/client/ui/prose/story";

const LINE_END = /\r\n|[\n\r\u2028\u2029]/;
/** Two spaces keep a line from running into the next. */
const BREAK = "  ";
const MARKS: Record<Style, [open: string, close: string]> = {
  bold: ["**", "**"],
  italic: ["*", "*"],
  underlined: ["<u>", "</u>"],
  struck: ["~~", "~~"],
};
const ALIGNS = { left: ":--", center: ":-:", right: "--:" };

/** Text that a Markdown reader shows as typed, within a line. */
export function inert(text: string): string {
  return text.replace(/[\\<[\]`*~|]|&(?=#?\w+;)|(?<![\p{L}\d])_|_(?![\p{L}\d])/gu, "\\$&");
}

/** What would open a list, a heading or a quote does not. */
function inertStart(line: string): string {
  return line
    .trim()
    .replace(/^[-+#>=:]/, "\\$&")
    .replace(/^(\d+)([.)](?!\S))/, "$1\\$2");
}

function longestTicks(text: string): number {
  return Math.max(0, ...(text.match(/`+/g) ?? []).map(({ length }) => length));
}

function runText({ text, styles, code, href }: Run): string {
  const dress = (words: string): string => {
    // Code that could end its own span, or a table's cell, is written as plain text.
    const plain = code && !/[`|]/.test(words) ? `\`${words}\`` : inert(words);
    const styled = styles.reduce((inner, style) => MARKS[style].join(inner), plain);
    if (href === undefined) return styled;
    return `[${styled}](<${href.replace(/[\s<>\\|`]/g, encodeURIComponent)}>)`;
  };
  // A mark works only where it touches a word, and within one line.
  return text.replace(/\S(?:.*\S)?/g, dress);
}

/** Neighbours that look the same become one, as their marks would clash. */
function joined(runs: readonly Run[]): string {
  const merged: Run[] = [];
  const lookOf = ({ styles, code, href }: Run): string => JSON.stringify([styles, code, href]);
  for (const run of runs) {
    const last = merged.at(-1);
    if (last && lookOf(last) === lookOf(run)) last.text += run.text;
    else merged.push({ ...run });
  }
  // An exclamation mark would make a picture of the link after it.
  return merged
    .map(runText)
    .join("")
    .replace(/!(?=\[)/g, "\\!");
}

function paragraph(runs: readonly Run[]): string[] {
  const lines = joined(runs).trim().split(LINE_END).map(inertStart);
  return lines.map((line, index) => (line && lines[index + 1] ? line + BREAK : line));
}

function blockLines(block: Block, spoiler: string): string[] {
  switch (block.kind) {
    case "paragraph":
      return paragraph(block.runs);
    case "heading":
      return [`##### ${joined(block.runs)}`];
    case "quote": {
      const title = block.title ? [`**${inert(block.title)}**`, ""] : [];
      return [...title, ...storyLines(block.blocks, spoiler)].map((line) => `> ${line}`);
    }
    case "spoiler": {
      const title = (block.title || spoiler).replace(
        /[&<\r\u2028\u2029]/g,
        (mark) => `&#${mark.charCodeAt(0)};`,
      );
      const inside = storyLines(block.blocks, spoiler);
      return [`<details><summary>${title}</summary>`, "", ...inside, "", "</details>"];
    }
    case "list":
      return block.items.flatMap(({ number, blocks }) => {
        const mark = number === undefined ? "* " : `${number}. `;
        const lines = storyLines(blocks, spoiler);
        return lines.map((line, index) => (index === 0 ? mark : " ".repeat(mark.length)) + line);
      });
    case "table": {
      const [header = [], ...rows] = block.rows.map((cells) => cells.map(joined));
      const rule = block.aligns.map((align) => (align ? ALIGNS[align] : "---"));
      return [header, rule, ...rows].map((cells) => `| ${cells.join(" | ")} |`);
    }
    case "code": {
      const fence = "`".repeat(Math.max(3, longestTicks(block.text) + 1));
      return [fence, ...block.text.split(LINE_END), fence];
    }
    case "rule":
      return ["___"];
  }
}

/** Markdown that any reader shows as our own screens do. `spoiler` names an untitled one. */
export function storyLines(blocks: readonly Block[], spoiler: string): string[] {
  return blocks.flatMap((block, index) => [
    ...(index > 0 ? [""] : []),
    ...blockLines(block, spoiler),
  ]);
}

import { clueWords } from "./clue-words";
import { digestOf } from "./digest";
import { linksIn } from "./links";
import { linesOf, masked, type Span } from "./masking";
import { fold } from "./paths";
import type { RollFinder, WrittenRoll } from "./rolls";
import { quotingOf } from "./secrets";

/** The rows of a table all have the table's span. */
export interface WrittenClue extends Span {
  /** Tells it from the page's other clues. */
  key: string;
  title: string;
  text: string;
  /** The targets of its links, as written. */
  leads: string[];
  /** Any of them finds it. With none it can only be given. */
  rolls: WrittenRoll[];
  /** Whatever else the GM wrote in it, as Markdown: other cells, and comments. */
  remarks: string[];
}

type Line = ReturnType<typeof linesOf>[number];

const NEW_BLOCK = /^\s*(?:$|(?:[-+*]|\d{1,9}[.)]|#{1,6})\s)/;
const ARROW = /^[*_\s:]{0,8}(?:→|[-–—=]>)\s*/;
const OR = /^[*_\s]{0,8}(?:или|либо|or|\/|,)[*_\s]{0,8}$/i;
const RULE = /^[\s|]{0,40}:?-+:?[\s|:-]*$/;
const COLUMNS = {
  clue: /^(?:clues?|evidence|улик[аи]|зацепк[аи])$/,
  text: /^(?:text|details?|description|текст|описание|подробности)$/,
  leads: /^(?:leads?|points to|ведет|куда)/,
  where: /^(?:where|place|location|где|место)/,
};

function targetsIn(text: string): string[] {
  return linksIn(text).flatMap(({ target, embed }) => (target && !embed ? target : []));
}

function clueOf(
  words: string,
  more: string,
  rest: Omit<WrittenClue, "key" | "title" | "text">,
): WrittenClue[] {
  const { title, text } = clueWords(words, more);
  if (title === "") return [];
  const comments = `${words} ${more}`.match(/%%.*?%%/g) ?? [];
  const remarks = [...rest.remarks, ...comments];
  return [{ ...rest, key: digestOf(fold(title)), title, text, remarks }];
}

/** `Persuasion 15 or Deception 20 → words`. The words end with the line, or with a table's cell. */
function cluesInLine(text: string, { line, start }: Line, findRolls: RollFinder): WrittenClue[] {
  if (!/→|>/.test(line)) return [];
  const found = findRolls(line);
  const last = found.find(({ end }) => ARROW.test(line.slice(end, end + 40)));
  if (!last) return [];
  const rolls = [last];
  for (const roll of found.slice(0, found.indexOf(last)).reverse()) {
    if (OR.test(line.slice(roll.end, rolls[0]?.start))) rolls.unshift(roll);
  }
  const first = rolls[0]?.start ?? 0;
  const marks = /[*_]{0,3}$/.exec(line.slice(Math.max(0, first - 3), first))?.[0].length ?? 0;
  const from = last.end + (ARROW.exec(line.slice(last.end))?.[0].length ?? 0);
  const bar = line.trimStart().startsWith("|") ? line.indexOf("|", from) : -1;
  const span = { start: start + first - marks, end: start + (bar < 0 ? line.length : bar) };
  const words = text.slice(start + from, span.end);
  return clueOf(words, "", { ...span, rolls, leads: targetsIn(words), remarks: [] });
}

function cellsOf(text: string, { line, start }: Line): string[] {
  const bars = [...line.matchAll(/(?<!\\)\|/g)].map(({ index }) => index);
  const cells = [-1, ...bars].map((bar, index) =>
    text.slice(start + bar + 1, start + (bars[index] ?? line.length)).trim(),
  );
  return line.trimStart().startsWith("|") ? cells.slice(1) : cells;
}

/** Null for a table that has no clue column. */
function cluesInTable(text: string, lines: Line[], findRolls: RollFinder): WrittenClue[] | null {
  const [head = [], , ...rows] = lines.map((line) => cellsOf(text, line));
  const names = head.map((name) => fold(name.replace(/[*_]/g, "")));
  const [clue = -1, more = -1, leads = -1, where = -1] = Object.values(COLUMNS).map((pattern) =>
    names.findIndex((name) => pattern.test(name)),
  );
  if (clue < 0) return null;
  const span = { start: lines[0]?.start ?? 0, end: lines.at(-1)?.end ?? 0 };
  return rows.flatMap((cells) => {
    const [words = "", detail = "", onward = ""] = [cells[clue], cells[more], cells[leads]];
    const others = cells.filter((_, index) => ![clue, more, leads].includes(index));
    const rolls = findRolls(others.map(masked).join(" "));
    const unlinked = targetsIn(onward).length === 0 && /\p{L}/u.test(masked(onward));
    const linked =
      leads < 0 ? cells.filter((_, index) => index !== where) : [words, detail, onward];
    const remarks = cells.flatMap((cell, index) => {
      const isRoll = findRolls(masked(cell)).length > 0 || /^\d+$/.test(cell);
      const said = [clue, more, leads].includes(index) || (isRoll && rolls.length > 0);
      return said || !/[\p{L}\p{N}]/u.test(cell) ? [] : `${head[index] ?? ""}: ${cell}`;
    });
    const targets = [...linked.flatMap(targetsIn), ...(unlinked ? [onward] : [])];
    return clueOf(words, detail, { ...span, rolls, leads: targets, remarks });
  });
}

/** The lines that are outside quotations and callouts. Those run on to the next block. */
function unquoted(lines: Line[]): Line[] {
  let quoted = false;
  return lines.map((each) => {
    quoted = quotingOf(each.line).depth > 0 || (quoted && !NEW_BLOCK.test(each.line));
    return quoted ? { ...each, line: "" } : each;
  });
}

/** The clues in a page's text, in order. There are none in code, comments or quotations. */
export function cluesIn(text: string, findRolls: RollFinder): WrittenClue[] {
  const lines = unquoted(linesOf(masked(text)));
  const clues: WrittenClue[] = [];
  let next = 0;
  for (const [index, line] of lines.entries()) {
    if (index < next) continue;
    const under = lines[index + 1]?.line ?? "";
    if (line.line.includes("|") && under.includes("|") && RULE.test(under)) {
      next = index + 2;
      while (lines[next]?.line.includes("|")) next++;
      const table = lines.slice(index, next);
      const inRows = (): WrittenClue[] => table.flatMap((row) => cluesInLine(text, row, findRolls));
      clues.push(...(cluesInTable(text, table, findRolls) ?? inRows()));
    } else {
      clues.push(...cluesInLine(text, line, findRolls));
    }
  }
  return clues;
}

const MONTH =
  "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|янв|фев|мар|апр|ма[йя]|июн|июл|авг|сен|окт|ноя|дек)\\p{L}{0,6}\\.?";

/** What a spreadsheet would run as a formula, or read as a number, a date or a truth value. */
const MISREAD = new RegExp(
  `^(?:\\s*[=+\\-@＝＋－＠'\\d.,(#$€£₽%]|${MONTH}[\\s./-]*\\d|(?:true|false|истина|ложь)$)`,
  "iu",
);

/** A program set to another separator starts a new cell here, whatever the quotes say. */
const INNER_START = /([,;\t\n]"*)(?=[=+\-@'])/g;
const GUARDED_INNER_START = /([,;\t\n]"*)'(?=[=+\-@'])/g;

const DATE = new RegExp(
  [
    `^\\d{1,2}[\\s./-]*${MONTH}(?:[\\s.,/-]*\\d{2,4})?(?:\\s*г\\.?)?$`,
    `^${MONTH}[\\s./-]*\\d{1,4}(?:,?\\s*\\d{4})?$`,
    "^\\d{1,2}[./-]\\d{1,2}[./-](?:19|20)\\d\\d\\b",
    "^(?:19|20)\\d\\d[./-]\\d{1,2}[./-]\\d{1,2}(?!\\d)",
  ].join("|"),
  "iu",
);

/** Puts in the apostrophe by which a spreadsheet leaves a cell as text. */
export function guard(text: string): string {
  const inner = text.replace(INNER_START, "$1'");
  return MISREAD.test(text) ? `'${inner}` : inner;
}

/** Also takes off `="…"`, the other usual guard. */
export function unguard(cell: string): string {
  const bare = /^="([^"]*)"$/.exec(cell)?.[1] ?? cell;
  const text = bare.startsWith("'") && MISREAD.test(bare.slice(1)) ? bare.slice(1) : bare;
  return text.replace(GUARDED_INNER_START, "$1");
}

export function looksLikeDate(cell: string): boolean {
  return DATE.test(cell);
}

const BLOCK = /^\uFEFF?---[ \t]*\r?\n((?:[^\n]*\n)*?)(?:---|\.\.\.)[ \t]*(?:\r?\n|$)/;
const FIELD = /^([\p{L}\p{N}_"'][^:]{0,80}):(?:\s+(.*))?$/u;
const ITEM = /^\s*-\s+(.*)$/;
const LISTED = /\s*("[^"]*"|'[^']*'|[^,]+)/g;

export interface FrontMatter {
  /** By name, in lower case. A single value is a list of one. */
  fields: ReadonlyMap<string, string[]>;
  /** The text after it. */
  body: string;
}

function unquoted(value: string): string {
  return value.trim().replace(/^(["'])(.*)\1$/, "$2");
}

function valuesOf(written: string): string[] {
  const list = /^\[(?!\[)(.*)\]$/.exec(written)?.[1];
  const values = list === undefined ? [written] : [...list.matchAll(LISTED)].map(([all]) => all);
  return values.map(unquoted).filter((value) => value !== "");
}

/** Reads the flat fields that notes apps write. Prose between two rules is not front matter. */
export function frontMatterOf(text: string): FrontMatter {
  const fields = new Map<string, string[]>();
  const [block, inside = ""] = BLOCK.exec(text) ?? [];
  let values: string[] = [];
  for (const line of inside.split("\n").map((each) => each.trimEnd())) {
    const [, name, written = ""] = FIELD.exec(line) ?? [];
    const item = ITEM.exec(line)?.[1];
    if (name) fields.set(unquoted(name).toLowerCase(), (values = valuesOf(written)));
    else if (item) values.push(unquoted(item));
  }
  const isData = block !== undefined && (fields.size > 0 || inside.trim() === "");
  return { fields, body: isData ? text.slice(block.length) : text.replace(/^\uFEFF/, "") };
}

const MOST_ALIASES = 20;
const LONGEST_ALIAS = 200;

export function aliasesOf(text: string): string[] {
  const { fields } = frontMatterOf(text);
  return [...(fields.get("aliases") ?? []), ...(fields.get("alias") ?? [])]
    .filter((alias) => alias.length <= LONGEST_ALIAS)
    .slice(0, MOST_ALIASES);
}

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { IntlMessageFormat } from "intl-messageformat";
import { catalogueOf, type Catalogue, type MessageTree } from "./catalogues";
import { MESSAGES_FOLDER } from "./paths";

export type { MessageTree };

export type MessageParams = Readonly<Record<string, unknown>>;

/** The interface's text: `messages/<locale>/core`, merged with one ruleset's folder. */
export class Messages {
  private readonly trees = new Map<string, MessageTree>();
  private readonly catalogues = new Map<string, Catalogue>();
  private readonly formats = new Map<string, IntlMessageFormat>();

  constructor(private readonly cached = true) {}

  load(locale: string, ruleset?: string): MessageTree {
    const name = `${locale}/${ruleset ?? ""}`;
    let tree = this.cached ? this.trees.get(name) : undefined;
    if (tree === undefined) {
      tree = treeOf(locale, ruleset === undefined ? ["core"] : ["core", ruleset]);
      this.trees.set(name, tree);
    }
    return tree;
  }

  /** `part` is `core` or a ruleset. */
  catalogue(locale: string, part: string): Catalogue {
    const name = `${locale}/${part}`;
    const known = this.cached ? this.catalogues.get(name) : undefined;
    const catalogue = known ?? catalogueOf(treeOf(locale, [part]));
    this.catalogues.set(name, catalogue);
    return catalogue;
  }

  /** Renders a dotted key. Without a ruleset, it takes the first that has the key. */
  format(locale: string, key: string, params: MessageParams = {}, ruleset?: string): string | null {
    const rulesets = ruleset === undefined ? readdirSync(join(MESSAGES_FOLDER, locale)) : [ruleset];
    for (const candidate of rulesets) {
      const message = find(this.load(locale, candidate), key.split("."));
      if (message === undefined) continue;
      const values = Object.entries(params).map(([name, value]) => [name, plain(value, locale)]);
      return String(this.compiled(locale, message).format(Object.fromEntries(values)));
    }
    return null;
  }

  private compiled(locale: string, message: string): IntlMessageFormat {
    const name = `${locale} ${message}`;
    const format =
      this.formats.get(name) ??
      new IntlMessageFormat(message, locale, undefined, { ignoreTag: true });
    this.formats.set(name, format);
    return format;
  }
}

function treeOf(locale: string, folders: string[]): MessageTree {
  const tree: MessageTree = {};
  for (const folder of folders) {
    for (const file of readFolder(join(MESSAGES_FOLDER, locale, folder))) merge(tree, file);
  }
  return tree;
}

function readFolder(folder: string): MessageTree[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder)
    .filter((name) => name.endsWith(".json"))
    .map((name): MessageTree => JSON.parse(readFileSync(join(folder, name), "utf8")));
}

function merge(target: MessageTree, source: MessageTree): void {
  for (const [key, value] of Object.entries(source)) {
    const present = target[key];
    if (typeof present === "object" && typeof value === "object") merge(present, value);
    else target[key] = value;
  }
}

function find(tree: MessageTree, [key = "", ...rest]: readonly string[]): string | undefined {
  const found = tree[key];
  if (typeof found === "object") return find(found, rest);
  return typeof found === "string" && rest.length === 0 ? found : undefined;
}

/** Rule data is named in both languages, as `{ru, en}`. */
function plain(value: unknown, locale: string): unknown {
  if (Array.isArray(value)) return value.map((item) => plain(item, locale)).join(", ");
  if (typeof value === "object" && value !== null) return Reflect.get(value, locale);
  return value;
}

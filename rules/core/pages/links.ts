import { fold, folderOf, pathKey, withoutExtension } from "./paths";

export interface Link {
  /** As written, but decoded. Empty for a heading of the same page. */
  target: string;
  heading: string | null;
  /** What is shown in its place. For a picture it may be a width. */
  words: string | null;
  /** `![[…]]` or `![…](…)`. */
  embed: boolean;
  style: "wiki" | "markdown";
  /** Where all of it stands in the text. */
  start: number;
  end: number;
}

const FENCED = /^[ \t>]{0,40}(?<fence>```|~~~)[^\n`]*\n[^]*?(?:^[ \t>]{0,40}\k<fence>|$(?![^]))/;
const INLINE = /`[^`\n]{1,1000}`/;
export const CODE = new RegExp(`${FENCED.source}|${INLINE.source}`, "gm");
const WIKI = /(?<!\\)!?\[\[(?<wiki>[^[\]\n]{1,700})\]\]/;
const MARKDOWN =
  /(?<!\\)!?\[(?<words>[^[\]\n]{0,500})\]\((?<href><[^<>\n]{1,1500}>|(?:[^()\n]|\([^()\n]{0,100}\)){1,1500})\)/;
const ANY = new RegExp([CODE, WIKI, MARKDOWN].map(({ source }) => source).join("|"), "gm");
const OUTSIDE = /^(?:[a-z][a-z\d+.-]*:|\/\/)/i;

function decoded(href: string): string {
  try {
    return decodeURIComponent(href);
  } catch {
    return href;
  }
}

function cut(text: string, mark: string): [string, string | null] {
  const at = text.indexOf(mark);
  return at < 0 ? [text.trim(), null] : [text.slice(0, at).trim(), text.slice(at + 1).trim()];
}

/** The links to other files, in order. Those in code, and those to other sites, are not. */
export function linksIn(text: string): Link[] {
  return [...text.matchAll(ANY)].flatMap(({ 0: all, index: start, groups = {} }): Link | [] => {
    const place = { embed: all.startsWith("!"), start, end: start + all.length };
    if (groups.wiki !== undefined) {
      // In a table the bar is escaped.
      const [address, words] = cut(groups.wiki.replaceAll("\\|", "|"), "|");
      const [target, heading] = cut(address, "#");
      return { target, heading, words: words || null, style: "wiki", ...place };
    }
    const href = groups.href
      ?.replace(/\s"[^"]*"$/, "")
      .trim()
      .replace(/^<(.*)>$/, "$1");
    if (!href || OUTSIDE.test(href)) return [];
    const [target, heading] = cut(href, "#");
    return {
      target: decoded(target),
      heading: heading && decoded(heading),
      words: groups.words || null,
      style: "markdown",
      ...place,
    };
  });
}

/** What a reader sees of a link. */
export function wordsOf({ words, target, heading }: Link): string {
  const name = withoutExtension(target.slice(target.lastIndexOf("/") + 1));
  return words ?? (name || (heading ?? ""));
}

export function isPicture({ target }: Pick<Link, "target">): boolean {
  return /\.(?:png|jpe?g|webp|gif|avif|heic|heif|bmp|tiff?|svg)$/i.test(target);
}

/** Puts other text in the place of each link. Undefined leaves one as it is. */
export function replaceLinks(text: string, replace: (link: Link) => string | undefined): string {
  let result = "";
  let from = 0;
  for (const link of linksIn(text)) {
    result += text.slice(from, link.start) + (replace(link) ?? text.slice(link.start, link.end));
    from = link.end;
  }
  return result + text.slice(from);
}

export interface Linkable {
  path: string;
  aliases?: readonly string[];
}

/** `from` is the path of the page that the link stands in. */
export type Resolver<Target> = (target: string, from: string) => Target | undefined;

function walk(folder: string, target: string): string {
  const parts = folder === "" || target.startsWith("/") ? [] : folder.split("/");
  for (const part of target.split("/")) {
    if (part === "..") parts.pop();
    else if (part !== "." && part !== "") parts.push(part);
  }
  return parts.join("/");
}

function lastPart(key: string): string {
  return key.slice(key.lastIndexOf("/") + 1);
}

/**
 * Finds a file as Obsidian does, in any letter case: beside the page, from the top, by the end of
 * its path, then by an alias. Of several, the one with the shortest path wins.
 */
export function resolverOf<Target extends Linkable>(targets: Iterable<Target>): Resolver<Target> {
  const byPath = new Map<string, Target>();
  const byName = new Map<string, { key: string; target: Target }[]>();
  const byAlias = new Map<string, Target>();
  const inOrder = [...targets].sort(
    (a, b) => a.path.length - b.path.length || (a.path < b.path ? -1 : 1),
  );
  for (const target of inOrder) {
    const key = pathKey(target.path);
    if (!byPath.has(key)) byPath.set(key, target);
    const namesakes = byName.get(lastPart(key)) ?? [];
    namesakes.push({ key, target });
    byName.set(lastPart(key), namesakes);
    for (const alias of (target.aliases ?? []).map(fold)) {
      if (!byAlias.has(alias)) byAlias.set(alias, target);
    }
  }
  return (written, from) => {
    if (written === "") return byPath.get(pathKey(from));
    const target = written.replaceAll("\\", "/");
    const tail = pathKey(walk("", target));
    return (
      byPath.get(pathKey(walk(folderOf(from), target))) ??
      byPath.get(tail) ??
      byName.get(lastPart(tail))?.find(({ key }) => key.endsWith(`/${tail}`))?.target ??
      byAlias.get(fold(written))
    );
  };
}

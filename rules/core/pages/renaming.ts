import { type Link, type Linkable, replaceLinks, resolverOf, wordsOf } from "./links";
import { folderOf, titleOf, withoutExtension } from "./paths";

interface File extends Linkable {
  id: string;
}

function relative(from: string, to: string): string {
  const here = folderOf(from).split("/").filter(Boolean);
  const there = to.split("/");
  while (here.length > 0 && there.length > 1 && here[0] === there[0]) {
    here.shift();
    there.shift();
  }
  return [...here.map(() => ".."), ...there].join("/");
}

function encoded(href: string): string {
  return href.replace(/[ %()#<>]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
}

/** The link as it was written, but for its target. */
function pointed(written: string, link: Link, target: string): string {
  if (link.style === "wiki") return written.replace(/(?<=\[\[)(?:(?!\\\|)[^#|\]])*/, () => target);
  const heading = link.heading === null ? "" : `#${encoded(link.heading)}`;
  return `${link.embed ? "!" : ""}[${link.words ?? (link.embed ? "" : wordsOf(link))}](${encoded(target)}${heading})`;
}

/**
 * Gives a page's text with each link still leading where it led, after some files have moved.
 * `moves` holds their new paths by id. A link that still works is left as it was written.
 */
export function relinker(
  files: readonly File[],
  moves: ReadonlyMap<string, string>,
): (page: File & { text: string }) => string {
  const pathNow = ({ id, path }: File): string => moves.get(id) ?? path;
  const before = resolverOf(files);
  const after = resolverOf(files.map((file) => ({ ...file, path: pathNow(file) })));
  return (page) => {
    const from = pathNow(page);
    return replaceLinks(page.text, (link) => {
      const file = before(link.target, page.path);
      if (!file || after(link.target, from)?.id === file.id) return undefined;
      const path = pathNow(file);
      const names = link.style === "wiki" ? [titleOf(path), withoutExtension(path)] : [];
      const target =
        names.find((name) => after(name, from)?.id === file.id) ?? relative(from, path);
      return pointed(page.text.slice(link.start, link.end), link, target);
    });
  };
}

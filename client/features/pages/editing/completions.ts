import type { Attachments, Pages } from "@/rules/core/pages/page";
import { fold, folderOf, titleOf, withoutExtension } from "@/rules/core/pages/paths";
import { targetsOf, type Thing, thingsIn } from "@/rules/core/pages/targets";
import type { View } from "@/rules/core/view";
import { matching } from "../matching";

const MOST = 6;

export interface Completion {
  /** What goes between the brackets. */
  target: string;
  sort: Thing["sort"] | "page" | "picture" | "heading";
  folder?: string;
}

/** What has been typed of a link that is still open at the caret, or null. */
export function openLink(text: string, caret: number): string | null {
  return /\[\[([^[\]|\n]{0,100})$/.exec(text.slice(Math.max(0, caret - 110), caret))?.[1] ?? null;
}

export function completed(
  text: string,
  caret: number,
  target: string,
): { text: string; caret: number } {
  const before = `${text.slice(0, caret - (openLink(text, caret)?.length ?? 0))}${target}`;
  const [, rest = "", tail = ""] = /^([^[\]|\n]*)(\|[^[\]\n]*)?\]\]/.exec(text.slice(caret)) ?? [];
  const closed = text.startsWith(`${rest}${tail}]]`, caret);
  const after = closed ? text.slice(caret + rest.length) : `]]${text.slice(caret)}`;
  return { text: before + after, caret: before.length + tail.length + 2 };
}

/** A page is named by its title, or by its path if the title would lead to another. */
export function completionsOf(view: View, typed: string, from: string): Completion[] {
  const pages = view.all<Pages>("page");
  const resolve = targetsOf(view);
  const names = new Set(pages.map(({ title }) => fold(title)));
  const things = new Map(
    thingsIn(view)
      .reverse()
      .map((thing) => [fold(thing.name), thing]),
  );
  const ofPages = matching(pages, typed, ({ title, path, aliases }) => [title, path, ...aliases])
    .slice(0, MOST)
    .map(({ id, title, path }): Completion => {
      const found = resolve(title, from);
      const target = found?.page?.id === id ? title : withoutExtension(path);
      return { target, sort: resolve(target, from)?.thing?.sort ?? "page", folder: folderOf(path) };
    });
  const others: Completion[] = [
    ...[...things].flatMap(([key, { name, sort }]) =>
      names.has(key) ? [] : { target: name, sort },
    ),
    ...view
      .all<Attachments>("attachment")
      .map(({ path }): Completion => ({ target: titleOf(path), sort: "picture" })),
  ];
  const ranked = matching([...ofPages, ...others], typed, ({ target }) => [titleOf(target)]);
  return [...new Set([...ranked, ...ofPages])].slice(0, MOST);
}

/** For `[[Name#`: the headings in that page's text. */
export function headingsOf(text: string, typed: string): Completion[] {
  const [name, wanted = ""] = typed.split("#");
  const headings = [...text.matchAll(/^#{1,6} +([^\n\r#|[\]]+)\r?$/gm)].map(([, words = ""]) =>
    words.trim(),
  );
  return matching(headings, wanted, (heading) => [heading])
    .slice(0, MOST)
    .map((heading) => ({ target: `${name}#${heading}`, sort: "heading" }));
}

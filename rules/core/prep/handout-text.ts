import { z } from "zod";
import { digestOf } from "../pages/digest";
import { INTO_PAGES, shelvePage } from "../pages/first-pages";
import { frontMatterOf } from "../pages/front-matter";
import { linksIn, resolverOf } from "../pages/links";
import { attachments, type Page } from "../pages/page";
import { forPlayers, withoutSecrets } from "../pages/secrets";
import type { Reader } from "../records/reader";
import type { Move } from "../versions";

const MOST_PICTURES = 20;

export interface HandoutText {
  text: string;
  /** Changes when the text does, for a lean client to know that what it fetched is stale. */
  edition: string;
}

const NO_TEXT: HandoutText = { text: "", edition: "" };
const made = new WeakMap<Page, Record<"gm" | "others", HandoutText>>();

function edited(text: string): HandoutText {
  return text.trim() === "" ? NO_TEXT : { text, edition: digestOf(text) };
}

export function handoutText(page: Page | undefined, forGm: boolean): HandoutText {
  if (!page) return NO_TEXT;
  const both = made.get(page) ?? { gm: edited(page.text), others: edited(forPlayers(page.text)) };
  made.set(page, both);
  return forGm ? both.gm : both.others;
}

/** The images that a page embeds outside its secrets. */
export function picturesOf(reader: Reader, { text, path }: Page): string[] {
  const embeds = linksIn(withoutSecrets(frontMatterOf(text).body)).filter(({ embed }) => embed);
  if (embeds.length === 0) return [];
  const resolve = resolverOf(reader.all(attachments));
  const imageIds = embeds.flatMap(({ target }) => resolve(target, path)?.imageId ?? []);
  return [...new Set(imageIds)].slice(0, MOST_PICTURES);
}

const firstSchema = z.looseObject({ title: z.string(), text: z.string() });

export const textBecomesPage: Move = {
  into: INTO_PAGES,
  run(older, handoutId, into) {
    const { data } = firstSchema.safeParse(older);
    if (!data) return older;
    const { text, ...handout } = data;
    const id = `handout-${digestOf(handoutId)}`;
    shelvePage(into, { id, name: handout.title, text, subject: null, handoutId });
    return { ...handout, pageId: id, pictureIds: [] };
  },
};

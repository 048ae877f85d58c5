import { z } from "zod";
import { addCharacters, additionSchema } from "../characters/add";
import { characters } from "../characters/character";
import { defineCommand } from "../command";
import type { Locale } from "../localized";
import { linksIn } from "../pages/links";
import { type Page, pages } from "../pages/page";
import { fold } from "../pages/paths";
import { bookmarks, setBookmark } from "../pages/playing";
import { savePages } from "../pages/saving";
import { makeHandout } from "../prep/handouts";
import { idSchema, localeSchema } from "../schemas";
import type { Transaction } from "../transaction";
import { PAGE_ROLES } from "./files";
import { nameOfFile } from "./names";
import { attachPictures, castPictures, pictureSchema } from "./pictures";

const pageSchema = z.strictObject({
  /** Of the page that it replaces. */
  id: idSchema.optional(),
  path: z.string(),
  text: z.string(),
  importedFrom: z.string(),
  encoding: z.string().optional(),
  becomes: z.enum(PAGE_ROLES).default("page"),
  /** An image, for an NPC who has none. */
  portrait: idSchema.optional(),
});
type Arriving = z.infer<typeof pageSchema>;

/** Gives the id of a page's NPC: a namesake in the library who has no page yet, or else a new one. */
function casting(tx: Transaction, locale: Locale): (page: Arriving) => string | undefined {
  const described = new Set(tx.all(pages).map(({ subject }) => subject));
  const free = new Map(
    tx.everywhere
      .all(characters)
      .filter(({ id, npc, status }) => npc && status === "library" && !described.has(id))
      .map((npc) => [fold(npc.name), npc]),
  );
  return ({ path, portrait = null }) => {
    const name = nameOfFile(path);
    const addition = additionSchema.parse({ name, library: true, locale });
    const npc = free.get(fold(name)) ?? addCharacters(tx, addition)[0];
    free.delete(fold(name));
    return npc && tx.put(characters, { ...npc, portrait: npc.portrait ?? portrait }).id;
  };
}

/** Where a scenario seems to begin: of its topmost pages, the one with the most links. */
function openingOf(saved: readonly Page[]): Page | undefined {
  const plain = saved.filter(({ subject, handoutId }) => subject === null && handoutId === null);
  const depthOf = ({ path }: Page): number => path.split("/").length;
  const top = Math.min(...plain.map(depthOf));
  return plain
    .filter((page) => depthOf(page) === top)
    .map((page) => ({ page, links: linksIn(page.text).length }))
    .sort((a, b) => b.links - a.links)[0]?.page;
}

/** Takes in a folder's files in one commit. The server has matched them with what is here. */
export const importScenario = defineCommand({
  type: "scenario.import",
  who: "server",
  input: {
    pages: z.array(pageSchema),
    pictures: z.array(pictureSchema),
    locale: localeSchema.default("en"),
  },
  run(tx, { pages: arriving, pictures, locale }) {
    attachPictures(tx, pictures);
    const npcOf = casting(tx, locale);
    const drafts = arriving.map((page) => ({
      ...page,
      id: page.id ?? tx.newId(),
      subject: page.becomes === "npc" ? npcOf(page) : undefined,
    }));
    savePages(tx, drafts);
    for (const { id, path, becomes } of drafts) {
      if (becomes !== "handout") continue;
      makeHandout(tx, { pageId: id, title: nameOfFile(path), imageId: null });
    }
    castPictures(tx, pictures);
    if (tx.all(bookmarks).length > 0 || arriving.some(({ id }) => id !== undefined)) return;
    const opening = openingOf(drafts.map(({ id }) => tx.get(pages, id)));
    if (opening) setBookmark(tx, opening.id);
  },
});

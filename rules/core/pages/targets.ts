import type { Characters } from "../characters/character";
import type { Maps } from "../map/records";
import type { Encounters } from "../prep/encounters";
import type { Handouts } from "../prep/handouts";
import type { View } from "../view";
import { isPicture, type Resolver, resolverOf } from "./links";
import type { Attachments, PageHead, Pages } from "./page";
import { fold, titleOf } from "./paths";

/** Something prepared, which a page can bring into play. */
export interface Thing {
  sort: "npc" | "handout" | "map" | "encounter";
  id: string;
  name: string;
}

/** What a link leads to. An NPC who has a page is both. */
export interface Target {
  name: string;
  page?: PageHead | undefined;
  imageId?: string | undefined;
  thing?: Thing | undefined;
}

/** The library's NPCs come before those who are in play. */
export function thingsIn(view: View): Thing[] {
  const npcs = view.everywhere.all<Characters>("character").filter(({ npc }) => npc);
  const named = (sort: Thing["sort"], all: readonly { id: string; name: string }[]): Thing[] =>
    all.map(({ id, name }) => ({ sort, id, name }));
  const handouts = view.all<Handouts>("handout").map(({ id, title }) => ({ id, name: title }));
  return [
    ...named(
      "npc",
      npcs.filter(({ libraryId }) => libraryId === null),
    ),
    ...named("handout", handouts),
    ...named("encounter", view.all<Encounters>("encounter")),
    ...named("map", view.all<Maps>("map")),
    ...named(
      "npc",
      npcs.filter(({ libraryId }) => libraryId !== null),
    ),
  ];
}

/** A browser's list is the same array until a page changes, and sorting thousands takes a while. */
const pageResolvers = new WeakMap<object, Resolver<PageHead>>();

/** For a GM's view: a page or a picture by its path, else whatever has that name. */
export function targetsOf(view: View): Resolver<Target> {
  const pages = view.all<Pages>("page");
  const findPage = pageResolvers.get(pages) ?? resolverOf(pages);
  pageResolvers.set(pages, findPage);
  const findPicture = resolverOf(view.all<Attachments>("attachment"));
  const things = thingsIn(view).reverse();
  const byId = new Map(things.map((thing) => [thing.id, thing]));
  const byName = new Map(things.map((thing) => [fold(thing.name), thing]));

  return (written, from) => {
    const page = findPage(written, from);
    if (page) {
      const own = byId.get(page.handoutId ?? page.subject ?? "");
      return { name: page.title, page, thing: own ?? byName.get(fold(page.title)) };
    }
    const name = titleOf(written);
    const imageId = findPicture(written, from)?.imageId;
    const stem = isPicture({ target: name }) ? name.replace(/\.\w+$/, "") : name;
    const thing = byName.get(fold(written)) ?? byName.get(fold(stem));
    if (!thing) return imageId === undefined ? undefined : { name, imageId };
    return { name: thing.name, imageId, thing, page: pageAbout(pages, thing) };
  };
}

export function pageAbout(pages: readonly PageHead[], { id }: Thing): PageHead | undefined {
  return (
    pages.find(({ handoutId }) => handoutId === id) ?? pages.find(({ subject }) => subject === id)
  );
}

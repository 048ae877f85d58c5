import { addCharacters } from "../characters/add";
import type { Character } from "../characters/character";
import type { Stance } from "../characters/stance";
import { type Command, defineCommand, runCommand } from "../command";
import { GMS_ONLY } from "../entries/kind";
import { announce } from "../entries/notice";
import type { Locale, Localized } from "../localized";
import { createMap } from "../map/atlas";
import type { Point } from "../map/geometry";
import { addPin, placeToken } from "../map/pieces";
import { type GameMap, sideSchema } from "../map/records";
import { pagePath, titleOf } from "../pages/paths";
import { setBookmark } from "../pages/playing";
import { savePages } from "../pages/saving";
import { phrase } from "../phrase";
import { idSchema, localeSchema } from "../schemas";
import { person } from "../things/holder";
import { ruleMoney } from "../things/money";
import { newItem } from "../things/pockets";
import { pack } from "../things/stowing";
import { stockUp } from "../things/trader";
import type { Transaction } from "../transaction";
import { type Encounter, encounters } from "./encounters";
import { makeHandout } from "./handouts";

/** A scenario's pages in one language, by names that the languages share. */
export type Story<Name extends string> = Record<Name, { path: string; text: string }>;

/** It stands on the map, or with no place waits in the library. Its page gives it its name. */
interface Part<Name> {
  /** Without one, an ordinary person. */
  templateId?: string;
  page?: Name;
  at?: Point;
  hidden?: boolean;
  stance?: Stance;
  money?: number;
  things?: { name: Localized; count?: number; price?: number; secret?: Localized }[];
  /** What the price list on its page says. */
  wares?: { name: Localized; price: number; count: number }[];
}

interface DemoEncounter<Name> extends Pick<Encounter, "kind" | "setup"> {
  page: Name;
  foes: { templateId: string; count: number; hidden?: boolean; places?: Point[] }[];
}

/** One evening's play. Its map is the picture `public/demo/<ruleset>.webp`, and points are its pixels. */
export interface Demo<Name extends string> {
  story: Record<Locale, Story<Name>>;
  /** The page that the desk opens at. */
  opening: Name;
  map: { name: Localized; metresAcross: number };
  pins: { label: Localized; at: Point; hidden?: boolean }[];
  cast: Part<Name>[];
  handouts: Name[];
  encounters: DemoEncounter<Name>[];
  /** The ruleset's own, run last. */
  commands?: object[];
  /** Sets what no command can, such as the hour at which the story opens. */
  arrange?(tx: Transaction): void;
}

/** Scripts read the opening page as the note on this. */
const BRIEFING = "page:0";

/** The name of a page, and the id of what it is about. */
type Subject = [page: string, id: string];

function layMap(tx: Transaction, demo: Demo<string>, request: DemoRequest): GameMap {
  const { locale, imageId, width, height } = request;
  const map = createMap(tx, demo.map.name[locale], { imageId, width, height });
  const edge = { from: { x: 0, y: 0 }, to: { x: width, y: 0 } };
  runCommand(tx, { type: "map.scale", mapId: map.id, ...edge, metres: demo.map.metresAcross });
  runCommand(tx, { type: "map.show", mapId: map.id });
  for (const { label, at, hidden = false } of demo.pins) {
    addPin(tx, map, { ...at, label: label[locale], hidden });
  }
  return map;
}

function titleIn({ story }: Demo<string>, locale: Locale, page: string): string {
  return titleOf(story[locale][page]?.path ?? page);
}

function outfit(tx: Transaction, character: Character, part: Part<string>, locale: Locale): void {
  const { money = 0, things = [], wares = [] } = part;
  const items = things.map(({ name, secret, ...facts }) =>
    newItem("new", name[locale], { ...facts, secret: secret?.[locale] ?? "" }),
  );
  pack(tx, person(character), items);
  ruleMoney(tx, person(character), money);
  const list = wares.map((ware) => ({ ...ware, name: ware.name[locale], grams: 0, note: "" }));
  if (list.length > 0) stockUp(tx, character.id, list);
}

function addCast(tx: Transaction, demo: Demo<string>, locale: Locale, map: GameMap): Subject[] {
  return demo.cast.flatMap(({ page, at, hidden = false, ...part }) => {
    const name = page && titleIn(demo, locale, page);
    const added = addCharacters(tx, { ...part, name, count: 1, hidden, library: !at, locale });
    for (const character of added) outfit(tx, character, part, locale);
    for (const { id } of added) if (at) placeToken(tx, map, id, at);
    return page ? added.map(({ id }): Subject => [page, id]) : [];
  });
}

function saveEncounters(
  tx: Transaction,
  demo: Demo<string>,
  locale: Locale,
  map: GameMap,
): Subject[] {
  const templates = tx.ruleset.templates(tx);
  return demo.encounters.flatMap(({ page, foes, ...plan }) => {
    const name = titleIn(demo, locale, page);
    const named = foes.map((group) => ({
      ...group,
      name: templates.find(({ id }) => id === group.templateId)?.name[locale],
    }));
    const mapId = foes.some(({ places }) => places) ? map.id : undefined;
    runCommand(tx, { type: "encounter.save", ...plan, name, foes: named, mapId });
    const saved = tx.all(encounters).filter((encounter) => encounter.name === name);
    return saved.map(({ id }): Subject => [page, id]);
  });
}

function writeStory(tx: Transaction, demo: Demo<string>, locale: Locale, about: Subject[]): void {
  const subjects = new Map([...about, [demo.opening, BRIEFING]]);
  const drafts = Object.entries(demo.story[locale]).map(([name, { path, text }]) => ({
    name,
    id: tx.newId(),
    path: pagePath(path),
    text,
    subject: subjects.get(name),
  }));
  savePages(tx, drafts);
  for (const { name, id, path } of drafts) {
    if (name === demo.opening) setBookmark(tx, id);
    if (!demo.handouts.includes(name)) continue;
    makeHandout(tx, { pageId: id, title: titleOf(path), imageId: null });
  }
}

/** Fills a new campaign in one commit. It is no action, so the GM's first undo cannot empty it. */
export function defineDemo(demo: Demo<string>): Command<DemoRequest> {
  return defineCommand({
    type: "demo.build",
    who: "server",
    input: { locale: localeSchema, imageId: idSchema, width: sideSchema, height: sideSchema },
    run(tx, request) {
      const { locale } = request;
      demo.arrange?.(tx);
      const map = layMap(tx, demo, request);
      const cast = addCast(tx, demo, locale, map);
      writeStory(tx, demo, locale, [...cast, ...saveEncounters(tx, demo, locale, map)]);
      for (const command of demo.commands ?? []) runCommand(tx, command);
      tx.action = null;
      announce(tx, phrase("demo-briefing"), { audience: GMS_ONLY });
    },
  });
}

export interface DemoRequest {
  type: "demo.build";
  locale: Locale;
  imageId: string;
  width: number;
  height: number;
}

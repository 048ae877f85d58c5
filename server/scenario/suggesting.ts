import { frontMatterOf } from "@/rules/core/pages/front-matter";
import { isPicture, linksIn } from "@/rules/core/pages/links";
import { fold } from "@/rules/core/pages/paths";
import type { PageRole, PictureRole } from "@/rules/core/scenario/files";
import { nameOfFile } from "@/rules/core/scenario/names";

/** What GMs call a folder, a `type` or a tag. */
const WORDS = {
  npc: /^(?:npcs?|characters?|people|persons?|cast|suspects?|персонажи?|персоны?|нпс|нип[ыи]?|непис[ьи]|люди|действующие лица|подозреваемы[йе])$/,
  handout:
    /^(?:(?:player )?hand ?outs?|props?|раздатк[аи]|раздаточны[йе] материалы?|материалы для игроков|хендауты?)$/,
  map: /^(?:(?:battle ?)?maps?|floor ?plans?|карт[аы])$/,
};
const KINDS = ["npc", "handout", "map"] as const;
type Kind = (typeof KINDS)[number];

const TYPE_FIELDS = ["type", "kind", "category", "тип"];
const TAG_FIELDS = ["tags", "tag", "теги"];
const PORTRAIT_FIELDS = ["portrait", "image", "портрет"];
const ABOUT_A_FOLDER = /^(?:index|readme|contents|template|оглавление|список|шаблон)$/;

/** "02 - NPCs 👥" is "npcs". */
function plain(name: string): string {
  return fold(name.replace(/\P{L}+/gu, " "));
}

function kindNamed(name: string): Kind | undefined {
  return KINDS.find((kind) => WORDS[kind].test(plain(name)));
}

/** By the nearest folder that says anything. */
function kindOfFolder(path: string): Kind | undefined {
  return path.split("/").slice(0, -1).map(kindNamed).findLast(Boolean);
}

function valuesOf(text: string, names: string[]): string[] {
  const { fields } = frontMatterOf(text);
  return names.flatMap((name) => fields.get(name) ?? []);
}

/** Its own front matter counts for more than the folder that it lies in. */
export function suggestedForPage(path: string, text: string): PageRole {
  const [type] = valuesOf(text, TYPE_FIELDS);
  const tagged = valuesOf(text, TAG_FIELDS).flatMap((tags) => tags.split(/[\s,/]+/));
  const name = nameOfFile(path);
  const overview = ABOUT_A_FOLDER.test(plain(name)) || kindNamed(name) !== undefined;
  const kind =
    type === undefined
      ? (tagged.map(kindNamed).find(Boolean) ?? kindOfFolder(path))
      : kindNamed(type);
  return kind === undefined || kind === "map" || overview ? "page" : kind;
}

export function suggestedForPicture(path: string): PictureRole {
  const kind = kindOfFolder(path);
  if (kind === "handout" || kind === "map") return kind;
  return /(?:^| )(?:map|battlemap|карта)(?: |$)/.test(plain(nameOfFile(path))) ? "map" : "picture";
}

/** Links to what may be an NPC's portrait: one that the front matter names, or one of their own name. */
export function portraitLinks(path: string, text: string): string[] {
  const name = nameOfFile(path);
  const named = valuesOf(text, PORTRAIT_FIELDS).map((value) => linksIn(value)[0]?.target ?? value);
  const namesakes = linksIn(text)
    .filter((link) => isPicture(link) && fold(nameOfFile(link.target)) === fold(name))
    .map(({ target }) => target);
  return [...named, ...namesakes];
}

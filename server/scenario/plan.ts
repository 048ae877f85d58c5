import { characters } from "@/rules/core/characters/character";
import { maps } from "@/rules/core/map/records";
import { linksIn, resolverOf } from "@/rules/core/pages/links";
import { attachments, isEditedHere, type Page, pages } from "@/rules/core/pages/page";
import { handouts } from "@/rules/core/prep/handouts";
import type { Reader } from "@/rules/core/records/reader";
import { PAGE_ROLES, PICTURE_ROLES, type Role } from "@/rules/core/scenario/files";
import type { Choices, PreviewedFile, Skipped } from "@/rules/core/scenario/report";
import type { ZippedFile } from "./archive";
import type { Folder, PageFile } from "./folder";
import { type Known, type Match, matchFiles } from "./matching";
import { suggestedForPage, suggestedForPicture } from "./suggesting";

/** Past so many in the campaign, more are made only at the GM's word: a guess must not use up a limit. */
const MOST_SUGGESTED = { npc: 500, handout: 300, map: 100 };

export interface Planned<File> extends PreviewedFile {
  file: File;
  /** Of the page or attachment that it replaces. */
  id: string | undefined;
  /** The path that it will have, and the one that a later import will know it by. */
  at: string;
  place: string;
}

export interface Plan {
  pages: Planned<PageFile>[];
  pictures: Planned<ZippedFile>[];
  /** All of them, with those that the choices leave out. */
  files: PreviewedFile[];
  skipped: Skipped[];
}

/** Whatever an import may replace. */
function knownIn(state: Reader): Known[] {
  const pictures = state.all(attachments).map(({ id, path, source }) => ({
    id,
    path,
    source: source ? { path, digest: source.digest } : null,
  }));
  return [...state.all(pages), ...pictures];
}

function placed<File extends { path: string }>(
  file: File,
  { known, place, renamed }: Match = { place: file.path },
): Pick<Planned<File>, "file" | "path" | "id" | "at" | "place"> {
  return { file, path: file.path, id: known?.id, at: known && renamed ? known.path : place, place };
}

function planPage(state: Reader, file: PageFile, match: Match | undefined): Planned<PageFile> {
  const { text, encoding } = file;
  const where = placed(file, match);
  const suggested = suggestedForPage(where.at, text);
  const page = state.find(pages, where.id ?? "");
  if (!page) return { ...where, encoding, state: "new", role: suggested, roles: PAGE_ROLES };
  const standing = standingOf(state, page);
  // What the GM once made of a suggestion holds, until the file suggests something else.
  const afresh = suggested === suggestedForPage(page.path, page.text) ? "page" : suggested;
  return {
    ...where,
    encoding,
    revision: page.revision,
    state: page.text === text ? "same" : isEditedHere(page) ? "edited" : "changed",
    role: standing ?? afresh,
    roles: standing ? [standing] : PAGE_ROLES,
  };
}

function standingOf(state: Reader, { handoutId, subject }: Page): Role | undefined {
  if (handoutId !== null) return "handout";
  return state.find(characters, subject ?? "") ? "npc" : undefined;
}

function picturePlanner(
  state: Reader,
  planned: readonly Planned<PageFile>[],
  { pictures }: Folder,
): (file: ZippedFile, match: Match | undefined) => Planned<ZippedFile> {
  const uses = new Map<string | null, Role>([
    ...state.all(handouts).map(({ imageId }) => [imageId, "handout"] as const),
    ...state.all(maps).map(({ imageId }) => [imageId, "map"] as const),
  ]);
  const resolve = resolverOf(pictures);
  const inHandouts = new Set(
    planned
      .filter(({ role }) => role === "handout")
      .flatMap(({ path, file }) => linksIn(file.text).map(({ target }) => resolve(target, path))),
  );
  return (file, match) => {
    const where = placed(file, match);
    const known = state.find(attachments, where.id ?? "");
    if (!known) {
      const role = inHandouts.has(file) ? "picture" : suggestedForPicture(where.at);
      return { ...where, state: "new", role, roles: PICTURE_ROLES };
    }
    const standing = uses.get(known.imageId);
    return {
      ...where,
      state: known.source?.digest === file.digest ? "same" : "changed",
      role: standing ?? "picture",
      roles: standing ? [standing] : PICTURE_ROLES,
    };
  };
}

/** Settles each file's role: the GM's choice, else the suggestion while there is room for it. */
function chooser(state: Reader, { roles }: Choices): (file: PreviewedFile) => Role {
  const room = {
    npc: MOST_SUGGESTED.npc - state.all(characters).length,
    handout: MOST_SUGGESTED.handout - state.all(handouts).length,
    map: MOST_SUGGESTED.map - state.all(maps).length,
  };
  return ({ path, role, roles: possible }) => {
    const fits = role === "page" || role === "picture" || possible.length === 1 || room[role]-- > 0;
    return possible.find((each) => each === roles[path]) ?? (fits ? role : (possible[0] ?? role));
  };
}

/** What importing a folder would do to the campaign as it stands. */
export function planImport(state: Reader, folder: Folder, choices: Choices): Plan {
  const matches = matchFiles([...folder.pages, ...folder.pictures], knownIn(state));
  const roleOf = chooser(state, choices);
  const settled = <File>(planned: Planned<File>): Planned<File> => ({
    ...planned,
    role: roleOf(planned),
  });
  const texts = folder.pages.map((file) => settled(planPage(state, file, matches.get(file.path))));
  const planPicture = picturePlanner(state, texts, folder);
  const pictures = folder.pictures.map((file) =>
    settled(planPicture(file, matches.get(file.path))),
  );

  const skipped = [...folder.skipped];
  function isTaken({ path, state: was, revision }: PreviewedFile): boolean {
    if (choices.roles[path] === "skip") skipped.push({ path, reason: "chosen" });
    else if (was !== "edited" || choices.overwrite[path] === revision) return true;
    else skipped.push({ path, reason: "edited" });
    return false;
  }
  return {
    pages: texts.filter(isTaken),
    pictures: pictures.filter(isTaken),
    files: [...texts, ...pictures].map(({ path, role, roles, state: was, revision, encoding }) => ({
      path,
      role,
      roles,
      state: was,
      revision,
      encoding,
    })),
    skipped,
  };
}

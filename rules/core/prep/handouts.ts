import { z } from "zod";
import { defineCommand } from "../command";
import { defineEntry } from "../entries/kind";
import { on } from "../events";
import { isKnownTo, knowersChanged } from "../knowledge/knowledge";
import { forgetPaper, learnPaper } from "../knowledge/papers";
import { LIMITS } from "../limits";
import { coverChanged, coveredPictures } from "../map/fog/pictures";
import { PAGE_LIMITS } from "../pages/limits";
import { pages } from "../pages/page";
import { pageRemoved, pagesSaved, pathFor, removePage, savePages } from "../pages/saving";
import { ownersOf } from "../pages/watching";
import { defineCollection } from "../records/kind";
import type { Reader } from "../records/reader";
import { refuse } from "../refusal";
import { TABLE_VIEW, witnessOf } from "../scenes/standpoint";
import { witnessesIn } from "../scenes/witnesses";
import { idSchema, nameSchema } from "../schemas";
import { seats } from "../seats/seat";
import type { Transaction } from "../transaction";
import type { Viewer } from "../viewer";
import { handoutText, type HandoutText, picturesOf, textBecomesPage } from "./handout-text";

const MAX_HANDOUTS = 500;

const audienceSchema = z.union([z.literal("all"), z.array(idSchema).max(LIMITS.seats + 1)]);

const handoutSchema = z.object({
  id: idSchema,
  title: nameSchema,
  /** Its text is this page's. */
  pageId: idSchema,
  imageId: idSchema.nullable(),
  /** The pictures in its text. */
  pictureIds: z.array(idSchema),
  /** Everyone, or these seats. An empty list keeps it hidden. */
  audience: audienceSchema,
  /** The seats that it was shown to, and that have not opened it yet. */
  unreadBy: z.array(idSchema),
  added: z.number(),
  shownAt: z.number(),
});
type Handout = z.infer<typeof handoutSchema>;

export interface HandoutView
  extends Pick<Handout, "id" | "title" | "imageId" | "pictureIds">, HandoutText {
  /** When it was first shown to anyone, or last shown to all. For a GM, when it was made. */
  at: number;
  unread: boolean;
  /** For the GMs alone: a player is not told who else has it. */
  audience: Handout["audience"] | null;
  pageId?: string;
}

function reaches(audience: Handout["audience"], seatId: Viewer["seatId"]): boolean {
  return audience === "all" || audience.includes(witnessOf({ seatId }));
}

/** A character may hand on what the GM showed them. */
function wasPassed(reader: Reader, viewer: Viewer, { id, shownAt }: Handout): boolean {
  return shownAt > 0 && isKnownTo(reader, viewer, id, ({ heard }) => heard !== null);
}

export const handouts = defineCollection({
  kind: "handout",
  schema: handoutSchema,
  upgrades: [textBecomesPage],
  view(handout: Handout, { viewer, reader }): HandoutView | null {
    const { id, title, pageId, imageId, pictureIds, audience, unreadBy, added, shownAt } = handout;
    const forGm = viewer.role === "gm";
    if (!forGm && !reaches(audience, viewer.seatId) && !wasPassed(reader, viewer, handout))
      return null;
    const text = handoutText(reader.find(pages, pageId), forGm);
    const content = { id, title, imageId, pictureIds, ...text };
    if (forGm) return { ...content, at: added, unread: false, audience, pageId };
    const covered = coveredPictures(reader);
    return {
      ...content,
      imageId: covered.includes(imageId ?? "") ? null : imageId,
      pictureIds: pictureIds.filter((each) => !covered.includes(each)),
      at: shownAt,
      unread: reaches(unreadBy, viewer.seatId),
      audience: null,
    };
  },
  lean: (view) => ({ ...view, text: "" }),
  watches: (change) =>
    coverChanged(change) ||
    (change.kind === pages.kind ? ownersOf(change, "handoutId") : knowersChanged(change)),
});
export type Handouts = typeof handouts;

export const handoutEntries = defineEntry({
  kind: "handout",
  addressed: true,
  schema: z.object({ handoutId: idSchema, title: nameSchema }),
  view: ({ handoutId, title }) => ({ handoutId, title }),
  survivesUndo: true,
});
export type HandoutEntries = typeof handoutEntries;

/** Makes a hidden handout of a page that is already saved, and returns its id. */
export function makeHandout(
  tx: Transaction,
  { pageId, title, imageId }: Pick<Handout, "pageId" | "title" | "imageId">,
): string {
  if (tx.all(handouts).length >= MAX_HANDOUTS) refuse("handout-limit", { max: MAX_HANDOUTS });
  const id = tx.newId();
  const page = tx.put(pages, { ...tx.get(pages, pageId), handoutId: id });
  const hidden = { audience: [], unreadBy: [], shownAt: 0 };
  const pictureIds = picturesOf(tx, page);
  tx.put(handouts, { id, title, pageId, imageId, pictureIds, added: tx.now, ...hidden });
  return id;
}

export const followPages = on(pagesSaved, (tx, { pageIds }) => {
  for (const page of pageIds.map((id) => tx.get(pages, id))) {
    const handout = tx.find(handouts, page.handoutId ?? "");
    if (handout) tx.put(handouts, { ...handout, pictureIds: picturesOf(tx, page) });
  }
});

export const leaveWithPage = on(pageRemoved, (tx, { page }) => {
  if (page.handoutId === null) return;
  tx.remove(handouts, page.handoutId);
  forgetPaper(tx, page.handoutId);
});

/** Without `handoutId` it makes a new one, hidden. `revision` is its page's, as for `page.save`. */
export const saveHandout = defineCommand({
  type: "handout.save",
  who: "gm",
  input: {
    handoutId: idSchema.optional(),
    title: nameSchema,
    text: z.string().max(PAGE_LIMITS.characters).default(""),
    revision: z.number().int().optional(),
    imageId: idSchema.nullable().default(null),
  },
  run(tx, { handoutId, title, text, imageId, revision }) {
    if (text.trim() === "" && imageId === null) refuse("handout-empty");
    if (handoutId === undefined) {
      const pageId = tx.newId();
      savePages(tx, [{ id: pageId, path: pathFor(tx, title), text }]);
      makeHandout(tx, { pageId, title, imageId });
      return;
    }
    const { pageId } = tx.put(handouts, { ...tx.get(handouts, handoutId), title, imageId });
    const page = tx.get(pages, pageId);
    if (text !== page.text && (revision ?? page.revision) !== page.revision) {
      refuse("page-changed", {}, "conflict");
    }
    savePages(tx, [{ id: pageId, path: page.path, text }]);
  },
});

/** While the party is split, "all" adds those in this scene to whoever has it. */
function withScene(tx: Transaction, { audience }: Handout): Handout["audience"] {
  const here = witnessesIn(tx, tx.sceneId);
  if (here === null || audience === "all") return "all";
  return [...audience, ...here].filter(
    (id) => id === TABLE_VIEW || tx.find(seats, id)?.status === "active",
  );
}

/** Sets who has it. Only those who did not have it are told. */
export const showHandout = defineCommand({
  type: "handout.show",
  who: "gm",
  input: { handoutId: idSchema, audience: audienceSchema.or(z.literal("table")).default("all") },
  run(tx, { handoutId, audience: wanted }) {
    const handout = tx.get(handouts, handoutId);
    const audience =
      wanted === "table" ? "all" : wanted === "all" ? withScene(tx, handout) : wanted;
    const present = tx.all(seats).filter(({ status }) => status === "active");
    if (Array.isArray(wanted) && wanted.some((id) => !present.some((seat) => seat.id === id))) {
      refuse("no-such-seat", {}, "missing");
    }
    const reached = present.filter(({ id, role }) => role !== "gm" && reaches(audience, id));
    const told = reached
      .map(({ id }) => id)
      .filter((id) => !reaches(handout.audience, id))
      .sort();
    const wasHidden = handout.audience !== "all" && handout.audience.length === 0;
    tx.put(handouts, {
      ...handout,
      audience: audience === "all" ? audience : [...new Set(audience)],
      unreadBy: [...handout.unreadBy.filter((id) => reaches(audience, id)), ...told],
      // Among chosen seats it stands still, or its first reader would learn of the second.
      shownAt: wasHidden || audience === "all" ? tx.now : handout.shownAt,
    });
    const lost = (seatId: string | null): boolean =>
      reaches(handout.audience, seatId) && !reaches(audience, seatId);
    forgetPaper(tx, handoutId, (seatId) => audience.length === 0 || lost(seatId));
    learnPaper(tx, handoutId, audience);
    const entry = { handoutId, title: handout.title };
    if (audience === "all" && handout.audience !== "all") tx.log(handoutEntries, entry, wanted);
    else if (told.length > 0) tx.log(handoutEntries, entry, wanted === "all" ? wanted : told);
  },
});

export const hideHandout = defineCommand({
  type: "handout.hide",
  who: "gm",
  input: { handoutId: idSchema },
  run(tx, { handoutId }) {
    tx.put(handouts, { ...tx.get(handouts, handoutId), audience: [], unreadBy: [] });
    forgetPaper(tx, handoutId);
  },
});

/** Never refuses, as that would tell a hidden handout from a missing one. */
export const readHandout = defineCommand({
  type: "handout.read",
  who: "anyone",
  input: { handoutId: idSchema },
  run(tx, { handoutId }) {
    const handout = tx.find(handouts, handoutId);
    if (!handout) return;
    const unreadBy = handout.unreadBy.filter((id) => id !== tx.sender.seatId);
    tx.put(handouts, { ...handout, unreadBy });
  },
});

export const removeHandout = defineCommand({
  type: "handout.remove",
  who: "gm",
  input: { handoutId: idSchema },
  run(tx, { handoutId }) {
    removePage(tx, tx.get(pages, tx.get(handouts, handoutId).pageId));
  },
});

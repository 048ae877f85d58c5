import { z } from "zod";
import { defineCommand } from "../command";
import { defineEntry } from "../entries/kind";
import { LIMITS } from "../limits";
import { defineCollection } from "../records/kind";
import { refuse } from "../refusal";
import { TABLE_VIEW, witnessOf } from "../scenes/standpoint";
import { witnessesIn } from "../scenes/witnesses";
import { idSchema, nameSchema, textSchema } from "../schemas";
import { seats } from "../seats/seat";
import type { Transaction } from "../transaction";
import type { Viewer } from "../viewer";

const MAX_HANDOUTS = 500;

const audienceSchema = z.union([z.literal("all"), z.array(idSchema).max(LIMITS.seats + 1)]);

const handoutSchema = z.object({
  id: idSchema,
  title: nameSchema,
  text: textSchema,
  imageId: idSchema.nullable(),
  /** Everyone, or these seats. An empty list keeps it hidden. */
  audience: audienceSchema,
  /** The seats that it was shown to, and that have not opened it yet. */
  unreadBy: z.array(idSchema),
  added: z.number(),
  shownAt: z.number(),
});
type Handout = z.infer<typeof handoutSchema>;

export interface HandoutView extends Pick<Handout, "id" | "title" | "text" | "imageId"> {
  /** When it was first shown to anyone, or last shown to all. For a GM, when it was made. */
  at: number;
  unread: boolean;
  /** For the GMs alone: a player is not told who else has it. */
  audience: Handout["audience"] | null;
}

function reaches(audience: Handout["audience"], seatId: Viewer["seatId"]): boolean {
  return audience === "all" || audience.includes(witnessOf({ seatId }));
}

export const handouts = defineCollection({
  kind: "handout",
  schema: handoutSchema,
  view(
    { id, title, text, imageId, audience, unreadBy, added, shownAt },
    { viewer },
  ): HandoutView | null {
    const content = { id, title, text, imageId };
    if (viewer.role === "gm") return { ...content, at: added, unread: false, audience };
    if (!reaches(audience, viewer.seatId)) return null;
    return { ...content, at: shownAt, unread: reaches(unreadBy, viewer.seatId), audience: null };
  },
});
export type Handouts = typeof handouts;

export const handoutEntries = defineEntry({
  kind: "handout",
  schema: z.object({ handoutId: idSchema, title: nameSchema }),
  view: ({ handoutId, title }) => ({ handoutId, title }),
  survivesUndo: true,
});
export type HandoutEntries = typeof handoutEntries;

/** Without `handoutId` it makes a new one, hidden. */
export const saveHandout = defineCommand({
  type: "handout.save",
  who: "gm",
  input: {
    handoutId: idSchema.optional(),
    title: nameSchema,
    text: textSchema.default(""),
    imageId: idSchema.nullable().default(null),
  },
  run(tx, { handoutId, title, text, imageId }) {
    if (text.trim() === "" && imageId === null) refuse("handout-empty");
    if (handoutId !== undefined) {
      tx.put(handouts, { ...tx.get(handouts, handoutId), title, text, imageId });
      return;
    }
    if (tx.all(handouts).length >= MAX_HANDOUTS) refuse("handout-limit", { max: MAX_HANDOUTS });
    const hidden = { audience: [], unreadBy: [], shownAt: 0 };
    tx.put(handouts, { id: tx.newId(), title, text, imageId, added: tx.now, ...hidden });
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
    tx.remove(handouts, tx.get(handouts, handoutId).id);
  },
});

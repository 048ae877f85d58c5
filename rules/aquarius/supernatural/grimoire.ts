import { z } from "zod";
import { identityChanged } from "@/rules/core/characters/character";
import { isObject, sameJson } from "@/rules/core/json";
import { defineSingleton, type ViewContext } from "@/rules/core/records/kind";
import type { StoredRecord } from "@/rules/core/records/store";
import { idSchema } from "@/rules/core/schemas";
import { controls } from "@/rules/core/viewer";
import { characters } from "../characters/sheet";
import { HOUSE_RITUALS } from "./house-rituals";
import { type Ritual, ritualSchema } from "./ritual";

function ritualsOn(character: StoredRecord | null): unknown {
  const data = character?.data;
  return isObject(data) && isObject(data.sheet) ? data.sheet.rituals : null;
}

function learntBy({ viewer, reader }: ViewContext, ritualId: string): boolean {
  return reader
    .all(characters)
    .some((mage) => controls(viewer, mage) && mage.sheet.rituals.includes(ritualId));
}

/** The campaign's rituals. They are kept by id, so that undo stores only the one that changed. */
export const grimoire = defineSingleton({
  kind: "grimoire",
  schema: z.object({
    pages: z.record(idSchema, z.object({ place: z.number(), ritual: ritualSchema })),
  }),
  initial: {
    pages: Object.fromEntries(HOUSE_RITUALS.map((ritual, place) => [ritual.id, { place, ritual }])),
  },
  view: ({ pages }, context): { rituals: Ritual[] } => ({
    rituals: Object.values(pages)
      .sort((a, b) => a.place - b.place)
      .map(({ ritual }) => ritual)
      .filter(({ id, secret }) => !secret || context.viewer.role === "gm" || learntBy(context, id)),
  }),
  watches: (change) =>
    change.kind === "character" &&
    (identityChanged(change) || !sameJson(ritualsOn(change.before), ritualsOn(change.after))),
});

export type Grimoire = typeof grimoire;

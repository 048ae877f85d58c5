import { z } from "zod";
import { defineAction } from "@/rules/core/command";
import { announce } from "@/rules/core/entries/notice";
import { LIMITS } from "@/rules/core/limits";
import { both } from "@/rules/core/localized";
import { phrase } from "@/rules/core/phrase";
import { refuse } from "@/rules/core/refusal";
import { idSchema, lineSchema, nameSchema, whole } from "@/rules/core/schemas";
import type { Transaction } from "@/rules/core/transaction";
import { MOST } from "../characters/bounds";
import { audienceOf, type Find, finds, findTypeSchema, knownFind } from "./find";
import { anomalyTable, artefactTable } from "./tables";

const MOST_FINDS = 500;

const ownSchema = z.strictObject({
  type: findTypeSchema,
  looks: lineSchema.trim().min(1),
  name: nameSchema,
  properties: z.string().max(LIMITS.line * 3),
  grams: whole(0, MOST.grams).default(0),
});

type Description = Pick<Find, "type" | "looks" | "nature" | "grams">;

function described({
  type,
  looks,
  name,
  properties,
  grams,
}: z.infer<typeof ownSchema>): Description {
  const nature = { name: both(name, name), properties: both(properties, properties) };
  return { type, looks: both(looks, looks), nature, grams };
}

function listed(tx: Transaction, rowId: string, type?: Find["type"]): Description {
  const row = [
    ...tx.one(anomalyTable).rows.map((each) => ({ ...each, type: "anomaly" as const, grams: 0 })),
    ...tx.one(artefactTable).rows.map((each) => ({ ...each, type: "artefact" as const })),
  ].find((each) => each.id === rowId && each.type === (type ?? each.type));
  if (!row) refuse("no-such-row", { id: rowId }, "missing");
  return {
    type: row.type,
    looks: row.looks,
    grams: row.grams,
    nature: { name: row.name, properties: row.properties },
  };
}

function announceFind(tx: Transaction, find: Find): void {
  if (find.hidden) return;
  announce(tx, phrase("find-appears", { type: find.type, looks: find.looks }), {
    audience: audienceOf(tx, find),
  });
}

/** Either `row`, of the table that `from` names or of either, or the GM's `own`. */
const place = defineAction({
  type: "find.place",
  who: "gm",
  input: {
    row: idSchema.optional(),
    from: findTypeSchema.optional(),
    own: ownSchema.optional(),
    hidden: z.boolean().default(false),
  },
  run(tx, { row = "", from, own, hidden }) {
    if (tx.everywhere.all(finds).length >= MOST_FINDS) refuse("find-limit", { max: MOST_FINDS });
    const find = tx.put(finds, {
      ...(own ? described(own) : listed(tx, row, from)),
      id: tx.newId(),
      sceneId: tx.sceneId,
      hidden,
      holderId: null,
      studies: {},
      shared: false,
      added: tx.now,
    });
    announceFind(tx, find);
    return phrase("find-placed", { name: find.nature.name });
  },
});

const conceal = defineAction({
  type: "find.hide",
  who: "gm",
  input: { findId: idSchema, hidden: z.boolean() },
  run(tx, { findId, hidden }) {
    const before = knownFind(tx, findId);
    const find = tx.put(finds, { ...before, hidden });
    if (before.hidden) announceFind(tx, find);
    return phrase("find-hidden", { name: find.nature.name, hidden: String(hidden) });
  },
});

const allowRetry = defineAction({
  type: "find.reopen",
  who: "gm",
  input: { findId: idSchema },
  run(tx, { findId }) {
    const find = knownFind(tx, findId);
    const studies = Object.entries(find.studies).filter(([, study]) => study === "known");
    tx.put(finds, { ...find, studies: Object.fromEntries(studies) });
    const ruling = phrase("find-reopened", { looks: find.looks });
    announce(tx, ruling, { tone: "ruling", audience: audienceOf(tx, find) });
    return ruling;
  },
});

const remove = defineAction({
  type: "find.remove",
  who: "gm",
  input: { findId: idSchema },
  run(tx, { findId }) {
    const { nature } = knownFind(tx, findId);
    tx.remove(finds, findId);
    return phrase("find-removed", { name: nature.name });
  },
});

export const PLACING = [place, conceal, allowRetry, remove] as const;

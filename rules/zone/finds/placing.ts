import { z } from "zod";
import { defineAction } from "@/rules/core/command";
import { announce } from "@/rules/core/entries/notice";
import { LIMITS } from "@/rules/core/limits";
import { both } from "@/rules/core/localized";
import { phrase } from "@/rules/core/phrase";
import { refuse } from "@/rules/core/refusal";
import { isRunning } from "@/rules/core/scenes/scene";
import { idSchema, lineSchema, nameSchema, whole } from "@/rules/core/schemas";
import { NO_LABEL } from "@/rules/core/things/pockets";
import type { Transaction } from "@/rules/core/transaction";
import { MOST } from "../characters/bounds";
import { audienceOf, type Find, finds, findTypeSchema, isPlanted, knownFind } from "./find";
import { releaseKnowledge } from "./known";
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

export function listed(tx: Transaction, rowId: string, type?: Find["type"]): Description {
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

export function createFind(
  tx: Transaction,
  { type, looks, nature, grams }: Description,
  { hidden = false, holderId = null }: Partial<Pick<Find, "hidden" | "holderId">>,
): Find {
  // One that is kept in an ended scene, for the prep's sake, is out of the GM's reach.
  const inPlay = tx.everywhere
    .all(finds)
    .filter((find) => find.holderId || isRunning(tx, find.sceneId));
  if (inPlay.length >= MOST_FINDS) refuse("find-limit", { max: MOST_FINDS });
  const fresh = {
    id: tx.newId(),
    sceneId: tx.sceneId,
    label: NO_LABEL,
    studies: {},
    added: tx.now,
  };
  return tx.put(finds, { type, looks, nature, grams, ...fresh, hidden, holderId });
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
    const find = createFind(tx, own ? described(own) : listed(tx, row, from), { hidden });
    if (hidden) tx.put(finds, { ...find, planted: true });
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
    const find = tx.put(finds, { ...before, hidden, ...(isPlanted(before) && { planted: true }) });
    if (!hidden) releaseKnowledge(tx, findId);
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
    tx.put(finds, { ...find, studies: {} });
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

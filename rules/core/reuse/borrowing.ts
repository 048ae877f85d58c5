import { z } from "zod";
import { characters, stanceSchema } from "../characters/character";
import { createCharacter } from "../characters/create";
import { defineCommand } from "../command";
import { verifyRules } from "../house-rules/checking";
import { LIMITS } from "../limits";
import { linksIn, resolverOf } from "../pages/links";
import { attachments, pages } from "../pages/page";
import { pathKey } from "../pages/paths";
import { pathFor, savePages } from "../pages/saving";
import type { Reader } from "../records/reader";
import { Refusal, refuse } from "../refusal";
import { idSchema, localizedSchema, nameSchema } from "../schemas";
import { addStash } from "../things/holder";
import { hasPockets } from "../things/pockets";
import { freshStash } from "../things/prepared";
import { stashes, stashSchema } from "../things/stash";
import type { Transaction } from "../transaction";
import { asPrepared, ownNpcs } from "./npcs";

const parcelSchema = z.strictObject({
  name: nameSchema,
  stance: stanceSchema,
  template: idSchema.nullable(),
  portrait: idSchema.nullable(),
  sheet: z.unknown(),
  /** A trader's. */
  stock: stashSchema.nullable(),
  /** Its page, and the pictures there. */
  text: z.string().nullable(),
  pictures: z.array(z.strictObject({ path: z.string(), imageId: idSchema })),
  /** The rows that its sheet names, by table. */
  rows: z.record(z.string(), z.array(z.looseObject({ id: idSchema, name: localizedSchema }))),
});
export type Parcel = z.infer<typeof parcelSchema>;

/** NPCs with all that they need in another campaign of the same game. */
export function parcelsOf(reader: Reader, characterIds: readonly string[]): Parcel[] {
  const own = ownNpcs(reader);
  const resolve = resolverOf(reader.all(attachments));
  return [...new Set(characterIds)].map((id) => {
    const npc = own.find((each) => each.id === id) ?? refuse("no-such-character", {}, "missing");
    const { name, stance, template, portrait, sheet } = asPrepared(reader, npc);
    const page = reader.all(pages).find(({ subject }) => subject === id);
    const pictures = linksIn(page?.text ?? "")
      .flatMap(({ target }) => resolve(target, page?.path ?? "") ?? [])
      .map(({ path, imageId }) => ({ path, imageId }));
    const shop = reader
      .all(stashes)
      .find(({ sort, ownerId }) => sort === "stock" && ownerId === id);
    const stock = shop ? freshStash(shop, { reader, npcIds: new Set([id]) }) : null;
    const words = new Set(JSON.stringify([sheet, stock?.items]).match(/[\w.-]+/g));
    const rows = Object.fromEntries(
      reader.ruleset.ruleTables.map((table) => [
        table.name,
        reader
          .one(table)
          .rows.filter((row) => words.has(row.id))
          .map((row) => ({ ...row })),
      ]),
    );
    return {
      name,
      stance,
      template,
      portrait,
      sheet,
      stock,
      text: page?.text ?? null,
      pictures,
      rows,
    };
  });
}

/** Every picture that goes with a parcel. */
export function imagesOf({ portrait, pictures, sheet, stock }: Parcel): (string | null)[] {
  const carried = hasPockets(sheet) ? [...sheet.items, ...Object.values(sheet.labels)] : [];
  const shown = [...pictures, ...carried, ...(stock?.items ?? [])];
  return [portrait, ...shown.map(({ imageId }) => imageId)];
}

/** A row that this campaign has stays as it is here. */
function addRows(tx: Transaction, given: Parcel["rows"]): void {
  for (const table of tx.ruleset.ruleTables) {
    const { rows } = tx.one(table);
    const lacking = (given[table.name] ?? []).filter(
      ({ id }) => !rows.some((row) => row.id === id),
    );
    if (lacking.length === 0) continue;
    const max = LIMITS.tableRows;
    if (rows.length + lacking.length > max) refuse("row-limit", { max });
    tx.set(table, { rows: [...rows, ...lacking] });
  }
}

function unpack(tx: Transaction, { text, pictures, rows, stock, ...npc }: Parcel): void {
  addRows(tx, rows);
  const { id } = createCharacter(tx, { ...npc, npc: true, status: "library" });
  if (stock) addStash(tx, { ...stock, id: tx.newId(), ownerId: id });
  for (const picture of pictures) {
    if (tx.all(attachments).some(({ path }) => pathKey(path) === pathKey(picture.path))) continue;
    tx.put(attachments, { ...picture, id: tx.newId() });
  }
  if (text !== null) savePages(tx, [{ path: pathFor(tx, npc.name), text, subject: id }]);
  try {
    verifyRules(tx);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    refuse("npc-does-not-fit", { name: tx.get(characters, id).name }, "conflict");
  }
}

/** Puts NPCs from another campaign into the library. */
export const borrowNpcs = defineCommand({
  type: "npc.borrow",
  who: "server",
  input: { npcs: z.array(parcelSchema) },
  run(tx, { npcs }) {
    for (const parcel of npcs) unpack(tx, parcel);
  },
});

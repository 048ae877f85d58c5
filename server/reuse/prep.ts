import { deleteCampaign } from "@/db/queries/campaign-rows";
import { copyImages, findImage, listImages } from "@/db/queries/images";
import { beginImport, finishImport } from "@/db/queries/transfer";
import type { RecordStore } from "@/rules/core/records/store";
import { prepOf } from "@/rules/core/reuse/prep";
import { seats } from "@/rules/core/seats/seat";
import type { Foundation } from "@/server/foundation";
import { mentionedIn } from "@/server/images/storage";
import { FIRST_SEQ, firstRecords, type Founding } from "@/server/table/founding";
import { newId } from "@/server/table/ids";
import type { OpenTable } from "@/server/table/open-table";
import { campaignFile, type CampaignExport } from "@/server/transfer/export";

/** A new campaign's records, with this one's prep among them, and the images that those use. */
async function packed(
  foundation: Foundation,
  table: OpenTable,
  founder: Founding["founder"],
): Promise<{ records: RecordStore; imageIds: string[] }> {
  const prep = prepOf(table.state);
  const mentioned = mentionedIn(prep);
  const images = await listImages(foundation.database.db, table.id);
  return {
    records: firstRecords(foundation, { ruleset: table.ruleset, founder }, prep),
    imageIds: images.map(({ id }) => id).filter((id) => mentioned.has(id)),
  };
}

/** As with an import, the campaign appears only when it is whole. */
export async function createFromPrep(
  foundation: Foundation,
  table: OpenTable,
  { name, founder }: Omit<Founding, "ruleset">,
): Promise<{ id: string }> {
  const { db } = foundation.database;
  const { records, imageIds } = await packed(foundation, table, founder);
  const id = newId();
  try {
    await beginImport(db, { id, name, ruleset: table.ruleset });
    await copyImages(db, { from: table.id, to: id }, imageIds);
    await finishImport(db, { id, seq: FIRST_SEQ }, records.everything());
    return { id };
  } catch (error) {
    await deleteCampaign(db, id);
    throw error;
  }
}

/** The same as a campaign file. Its one seat is nobody's, and takes the importer's name. */
export async function exportPrep(
  foundation: Foundation,
  table: OpenTable,
): Promise<CampaignExport> {
  const nobody = { accountId: "nobody", name: "GM" };
  const { records, imageIds } = await packed(foundation, table, nobody);
  const [seat] = records.all(seats.kind);
  const { name, ruleset } = table;
  const all = records.everything();
  async function* lines(): AsyncGenerator<unknown> {
    for (const record of all) yield { line: "record", record };
    for (const id of imageIds) {
      const image = await findImage(foundation.database.db, table.id, id, "full");
      if (image) yield { line: "image", id, seatId: null, webp: image.toString("base64") };
    }
  }
  const header = { name, ruleset, seq: FIRST_SEQ, seatId: seat?.id ?? "", prep: true };
  return campaignFile(header, all.length + imageIds.length, lines());
}

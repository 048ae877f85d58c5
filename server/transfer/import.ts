import type { Readable } from "node:stream";
import type { Database, Db } from "@/db/database";
import { deleteCampaign } from "@/db/queries/campaign-rows";
import { entryRow, type EntryRow } from "@/db/queries/entries";
import { insertImage } from "@/db/queries/images";
import {
  beginImport,
  deleteUnfinishedImports,
  finishImport,
  insertEntries,
} from "@/db/queries/transfer";
import { errorCode } from "@/db/setup-error";
import type { Entry } from "@/rules/core/entries/kind";
import { Refusal } from "@/rules/core/refusal";
import { upgrade } from "@/rules/core/versions";
import { rulesetOf } from "@/rules/registry";
import { encodeImage } from "@/server/images/encode";
import { isBadPicture } from "@/server/images/picture-process";
import { UnreadableFile } from "@/server/json-lines";
import { newId } from "@/server/table/ids";
import { ArrivingRecords, type Importer } from "./arriving-records";
import { FILE_LIMITS, type Line } from "./campaign-file";
import { openCampaignFile, type OpenedFile } from "./read-file";

const ENTRIES_AT_ONCE = 250;
const UNIQUE_VIOLATION = "23505";
/** Longer than any request may last. */
const ABANDONED_MS = 60 * 60_000;

/**
 * A transaction would stop the embedded database for the whole upload. So the log is stored as it
 * comes, under a campaign that nobody is seated at, and the records make it appear at the end.
 */
export async function importCampaign(
  db: Db,
  file: Readable,
  account: Importer,
): Promise<{ id: string }> {
  const id = newId();
  try {
    await store(db, id, await openCampaignFile(file), account);
    return { id };
  } catch (error) {
    await deleteCampaign(db, id);
    throw explained(error);
  }
}

/** For start-up. Other processes on PostgreSQL may be importing at this moment. */
export function sweepImports({ db, kind }: Database): Promise<void> {
  return deleteUnfinishedImports(
    db,
    new Date(Date.now() - (kind === "embedded" ? 0 : ABANDONED_MS)),
  );
}

async function store(
  db: Db,
  id: string,
  { header, lines }: OpenedFile,
  account: Importer,
): Promise<void> {
  const ruleset = rulesetOf(header.ruleset);
  const records = new ArrivingRecords(ruleset, header);
  const log = new ArrivingLog(db, id, header.seq);
  await beginImport(db, { id, name: header.name, ruleset: ruleset.id });
  for await (const line of lines) {
    if (line.line === "record") records.add(line.record);
    else if (line.line === "entry") await log.add(upgrade(ruleset.entries, line.entry));
    else await storeImage(db, id, line);
  }
  await log.flush();
  await finishImport(db, { id, seq: header.seq }, records.seatedBy(account));
}

/** A file is no more trusted than an upload, so its pictures are made afresh in the same way. */
async function storeImage(
  db: Db,
  campaignId: string,
  { id, seatId, webp }: Extract<Line, { line: "image" }>,
): Promise<void> {
  const image = await encodeImage(Buffer.from(webp, "base64")).catch((error: unknown) => {
    throw isBadPicture(error) ? new UnreadableFile("damaged", `image ${id}`) : error;
  });
  await insertImage(db, { ...image, campaignId, id, seatId });
}

class ArrivingLog {
  private rows: EntryRow[] = [];
  private last = { seq: 0, ordinal: -1 };

  constructor(
    private readonly db: Db,
    private readonly campaignId: string,
    private readonly latestSeq: number,
  ) {}

  async add(entry: Entry): Promise<void> {
    const { seq } = entry;
    if (seq < this.last.seq || seq > this.latestSeq)
      throw new UnreadableFile("damaged", `entry ${entry.id}`);
    this.last = { seq, ordinal: seq === this.last.seq ? this.last.ordinal + 1 : 0 };
    this.rows.push(entryRow(this.campaignId, entry, this.last.ordinal));
    if (this.rows.length === ENTRIES_AT_ONCE) await this.flush();
  }

  async flush(): Promise<void> {
    await insertEntries(this.db, this.rows);
    this.rows = [];
  }
}

function explained(error: unknown): unknown {
  if (errorCode(error) === UNIQUE_VIOLATION) return new Refusal("file-damaged", { place: "id" });
  if (error instanceof Refusal && error.code === "newer-data") return new Refusal("file-newer");
  if (error instanceof Refusal && error.code === "damaged-data") {
    return new Refusal("file-damaged", {
      place: `${error.params.kind} ${error.params.field}`.trim(),
    });
  }
  if (!(error instanceof UnreadableFile)) return error;
  switch (error.fault) {
    case "foreign":
      return new Refusal("file-foreign");
    case "truncated":
      return new Refusal("file-truncated");
    case "damaged":
      return new Refusal("file-damaged", { place: error.detail });
    case "newer":
      return new Refusal("file-newer");
    case "too-large":
      return tooLarge();
    case "inflated":
      return tooLarge(FILE_LIMITS.unsuspectedBytes);
  }
}

export function tooLarge(limit = FILE_LIMITS.totalBytes): Refusal {
  return new Refusal("file-too-large", { limit: limit / 2 ** 20 });
}

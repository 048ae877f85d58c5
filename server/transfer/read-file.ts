import type { Readable } from "node:stream";
import { readJsonLines, UnreadableFile } from "@/server/json-lines";
import {
  FILE_LIMITS,
  FORMAT_VERSION,
  headerSchema,
  labelSchema,
  lineSchema,
  type Header,
  type Line,
} from "./campaign-file";

/** Far more than any record has, and far less than overflows a stack. */
const DEEPEST = 64;

export interface OpenedFile {
  readonly header: Header;
  /** Ends only if the file is whole. */
  readonly lines: AsyncIterable<Exclude<Line, { line: "end" }>>;
}

export async function openCampaignFile(file: Readable): Promise<OpenedFile> {
  const values = readJsonLines(file, FILE_LIMITS);
  const label = labelSchema.safeParse((await values.next()).value);
  if (!label.success) throw new UnreadableFile("foreign");
  if (label.data.version > FORMAT_VERSION) throw new UnreadableFile("newer");
  const header = headerSchema.safeParse(label.data);
  if (!header.success) throw new UnreadableFile("damaged", "#1");
  return { header: header.data, lines: linesOf(values) };
}

async function* linesOf(values: AsyncIterable<unknown>): OpenedFile["lines"] {
  let read = 1;
  let promised: number | undefined;
  for await (const value of values) {
    read += 1;
    const line = nestsTooDeep(value, DEEPEST) ? undefined : lineSchema.safeParse(value).data;
    if (line === undefined || promised !== undefined)
      throw new UnreadableFile("damaged", `#${read}`);
    if (line.line === "end") promised = line.lines;
    else yield line;
  }
  if (promised !== read) throw new UnreadableFile("truncated");
}

function nestsTooDeep(value: unknown, allowed: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return allowed === 0 || Object.values(value).some((inner) => nestsTooDeep(inner, allowed - 1));
}

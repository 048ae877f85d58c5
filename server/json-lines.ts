import { finished, Readable, type Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGunzip, createGzip } from "node:zlib";
import { errorCode } from "@/db/setup-error";

// Backups and campaign files are both gzip around one JSON value a line, so that each streams.

const NEWLINE = 0x0a;
/** At our level, gzip packs one letter repeated 229 times tighter, and nothing better. */
const TIGHTEST = 300;

export type FileFault = "foreign" | "truncated" | "damaged" | "too-large" | "inflated" | "newer";

export class UnreadableFile extends Error {
  constructor(
    readonly fault: FileFault,
    readonly detail = "",
  ) {
    super(`${fault} ${detail}`);
  }
}

export interface ReadLimits {
  readonly totalBytes: number;
  readonly lineBytes: number;
  /** Past this size, a file must not be packed more tightly than we ever pack one. */
  readonly unsuspectedBytes: number;
}

/** Fails rather than write more than `mostBytes`, which a reader would refuse. */
export async function writeJsonLines(
  values: AsyncIterable<unknown>,
  to: Writable,
  mostBytes = Infinity,
): Promise<void> {
  async function* lines(): AsyncGenerator<Buffer> {
    let total = 0;
    for await (const value of values) {
      const line = Buffer.from(`${JSON.stringify(value)}\n`);
      if ((total += line.length) > mostBytes) throw new UnreadableFile("too-large");
      yield line;
    }
  }
  await pipeline(Readable.from(lines(), { highWaterMark: 1 }), createGzip({ level: 3 }), to);
}

/** Leaves `from` open when it gives up, so that a request can still be answered. */
export async function* readJsonLines(from: Readable, limits: ReadLimits): AsyncGenerator<unknown> {
  const unzipped = from.pipe(createGunzip());
  finished(from, (error) => error && unzipped.destroy(error));
  let parts: Buffer[] = [];
  let [total, pending, count] = [0, 0, 0];
  try {
    for await (let chunk of unzipped) {
      total += chunk.length;
      if (total > limits.totalBytes) throw new UnreadableFile("too-large");
      if (total > Math.max(limits.unsuspectedBytes, unzipped.bytesWritten * TIGHTEST)) {
        throw new UnreadableFile("inflated");
      }
      for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE)) {
        const line = Buffer.concat([...parts, chunk.subarray(0, end)]);
        [parts, pending, chunk] = [[], 0, chunk.subarray(end + 1)];
        yield JSON.parse(line.toString());
        count += 1;
      }
      parts.push(chunk);
      pending += chunk.length;
      if (pending > limits.lineBytes) throw new RangeError("The line is too long");
    }
    if (pending > 0) throw new UnreadableFile(count === 0 ? "foreign" : "truncated");
  } catch (error) {
    throw faultOf(error, count, unzipped.bytesWritten) ?? error;
  } finally {
    from.unpipe(unzipped);
  }
}

function faultOf(error: unknown, linesRead: number, bytesRead: number): UnreadableFile | null {
  const code = errorCode(error);
  if (code === "Z_BUF_ERROR") return new UnreadableFile(bytesRead < 2 ? "foreign" : "truncated");
  if (code?.startsWith("Z_") || error instanceof SyntaxError || error instanceof RangeError) {
    return linesRead === 0
      ? new UnreadableFile("foreign")
      : new UnreadableFile("damaged", `#${linesRead + 1}`);
  }
  return null;
}

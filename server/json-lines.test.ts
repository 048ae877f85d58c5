import { PassThrough, Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { readJsonLines, writeJsonLines } from "./json-lines";

const LINES = Array.from({ length: 100 }, () => "я".repeat(20_000));
const BYTES = 100 * 40_003;
const LIMITS = { totalBytes: BYTES, lineBytes: 50_000, unsuspectedBytes: 100_000 };

async function written(mostBytes: number) {
  const file = new PassThrough();
  const writing = writeJsonLines(Readable.from(LINES), file, mostBytes);
  return (await Promise.all([buffer(file), writing]))[0];
}

const read = (file: Buffer) => Readable.from(readJsonLines(Readable.from(file), LIMITS)).toArray();

test("whatever is written within a limit is read within it, however well it packs", async () => {
  expect(await read(await written(BYTES))).toEqual(LINES);
  await expect(written(BYTES - 1)).rejects.toMatchObject({ fault: "too-large" });
});

test("a large file that is packed tighter than any of ours is refused", async () => {
  const padded = gzipSync(`${" ".repeat(40_000)}1\n`.repeat(100), { level: 9 });
  await expect(read(padded)).rejects.toMatchObject({ fault: "inflated" });
});

import { randomFillSync } from "node:crypto";

const ID_BYTES = 12;
const pool = Buffer.alloc(ID_BYTES * 256);
let used = pool.length;

/** Sixteen URL-safe characters that nobody can guess. */
export function newId(): string {
  if (used === pool.length) {
    randomFillSync(pool);
    used = 0;
  }
  used += ID_BYTES;
  return pool.toString("base64url", used - ID_BYTES, used);
}

/** Whether a text column would give the string back as it is. */
export function isStorable(text: string): boolean {
  return !/[\0\p{Cs}]/u.test(text);
}

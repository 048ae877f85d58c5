import { randomUUID } from "node:crypto";
import type { AccountRow, Rank } from "@/db/queries/accounts";

/** Who is calling. It holds nothing secret. */
export interface Account {
  readonly id: string;
  readonly name: string;
  readonly rank: Rank;
  /** Null for a guest. */
  readonly login: string | null;
  readonly sessionVersion: number;
  /** Names one sign-in of one browser, through every renewal of its cookie. */
  readonly sessionId: string;
}

/** The account in a session that begins now. */
export function toAccount({ id, name, rank, login, sessionVersion }: AccountRow): Account {
  return { id, name, rank, login, sessionVersion, sessionId: randomUUID() };
}

/** Phones capitalise the first letter and add a space after a word, unasked. */
export function normalLogin(typed: string): string {
  return typed.normalize("NFKC").trim().toLowerCase();
}

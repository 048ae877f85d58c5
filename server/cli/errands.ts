import { existsSync } from "node:fs";
import type { Socket } from "node:net";
import { z } from "zod";
import type { Database, Db } from "@/db/database";
import { readMigrations } from "@/db/migrate";
import { isDiskFull } from "@/db/outage";
import { listLogins } from "@/db/queries/accounts";
import { errorCode, SetupError } from "@/db/setup-error";
import { resetPassword } from "@/server/auth/password-reset";
import { writeBackup } from "@/server/backup/backup-file";
import { MIGRATIONS_FOLDER } from "@/server/paths";

const errandSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("backup"), path: z.string() }),
  z.object({ type: z.literal("reset-password"), login: z.string() }),
]);
const answerSchema = z.object({ done: z.boolean(), sentence: z.string() });

/** A terminal command that may be run while the server is up. */
export type Errand = z.infer<typeof errandSchema>;

/** Resolves to what the terminal should say. */
export function runErrand(database: Database, errand: Errand): Promise<string> {
  return errand.type === "backup"
    ? backUp(database, errand.path)
    : renewPassword(database.db, errand.login);
}

/**
 * Only one process can open the embedded database, so the terminal asks that process. Each side
 * sends one line, since a pipe on Windows cannot be closed in one direction.
 */
export async function sendErrand(server: Socket, errand: Errand): Promise<string> {
  server.write(`${JSON.stringify(errand)}\n`);
  const reply = await readLine(server).catch(() => "");
  server.destroy();
  if (reply === "") throw new SetupError("Shirma is starting or stopping: try again in a moment.");
  const { done, sentence } = answerSchema.parse(JSON.parse(reply));
  if (!done) throw new SetupError(sentence);
  return sentence;
}

export async function answerErrand(database: Database, terminal: Socket): Promise<void> {
  const answer = (done: boolean, sentence: string): void => {
    terminal.end(`${JSON.stringify({ done, sentence })}\n`);
  };
  try {
    const errand = errandSchema.parse(JSON.parse(await readLine(terminal)));
    answer(true, await runErrand(database, errand));
  } catch (error) {
    if (isDiskFull(error)) answer(false, "The disk is full: free some room, then try again.");
    else answer(false, error instanceof SetupError ? error.message : String(error));
  }
}

async function readLine(socket: Socket): Promise<string> {
  let text = "";
  for await (const part of socket.setEncoding("utf8").iterator({ destroyOnReturn: false })) {
    text += part;
    if (text.endsWith("\n")) break;
  }
  return text;
}

async function backUp(database: Database, path: string): Promise<string> {
  if (existsSync(path)) throw new SetupError(`${path} already exists: give another file name.`);
  try {
    await writeBackup(database, readMigrations(MIGRATIONS_FOLDER), path);
  } catch (cause) {
    if (!(cause instanceof Error && "syscall" in cause)) throw cause;
    throw new SetupError(`Cannot write ${path} (${errorCode(cause)}): choose another place.`);
  }
  return `Saved everything to ${path}. It holds the accounts too, so keep it private.`;
}

async function renewPassword(db: Db, login: string): Promise<string> {
  const password = await resetPassword(db, login);
  if (password !== null) {
    return `The new password for ${login} is ${password}\nEvery device of that account is signed out, and its unused links to a seat or for a GM are void.`;
  }
  const logins = (await listLogins(db)).map((account) => account.login).join(", ");
  throw new SetupError(
    `No account has the login "${login}": the logins are ${logins || "none yet"}.`,
  );
}

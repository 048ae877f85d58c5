import { createHash } from "node:crypto";
import { once } from "node:events";
import { chmod, realpath, rm } from "node:fs/promises";
import { connect, createServer, type Server, type Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import lockfile from "proper-lockfile";
import { SetupError } from "../setup-error";

const LONGEST_SOCKET_PATH = 100;

/**
 * The lock is a listening socket, because the system ends it with its process: a kill cannot leave
 * it stuck, and a long query cannot make it look abandoned, as they would a lock kept by a timer.
 * Resolves to the function that releases it.
 */
export async function lockFolder(
  folder: string,
  onVisitor: (socket: Socket) => void,
): Promise<() => Promise<void>> {
  // Held for an instant, so that two processes cannot both replace a dead one's socket.
  const leave = await lockfile.lock(folder, {
    lockfilePath: join(folder, "starting.lock"),
    stale: 5000,
    retries: { retries: 80, minTimeout: 100, maxTimeout: 100 },
  });
  try {
    const holder = await visitLockHolder(folder);
    if (holder !== null) {
      holder.destroy();
      throw new SetupError(
        `The data folder ${folder} is in use by another Shirma: stop that one first, or set DATA_DIR to another folder.`,
      );
    }
    const server = await listenOnFirst(await socketPaths(folder), onVisitor);
    return async () => void server.close();
  } finally {
    await leave();
  }
}

/** A connection to the process that holds the folder, or null if none does. */
export async function visitLockHolder(folder: string): Promise<Socket | null> {
  for (const path of await socketPaths(folder)) {
    const socket = connect({ path, allowHalfOpen: true });
    try {
      await once(socket, "connect");
      return socket;
    } catch {
      socket.destroy();
    }
  }
  return null;
}

/** In the folder itself where possible: some file systems hold no sockets, and paths are short. */
async function socketPaths(folder: string): Promise<string[]> {
  const real = await realpath(folder).catch(() => folder);
  const name = `shirma-${createHash("sha256").update(real).digest("hex").slice(0, 16)}`;
  if (process.platform === "win32") return [`\\\\.\\pipe\\${name}`];
  return [join(real, "lock.sock"), join(tmpdir(), `${name}.sock`)].filter(
    (path) => Buffer.byteLength(path) <= LONGEST_SOCKET_PATH,
  );
}

async function listenOnFirst(
  paths: string[],
  onVisitor: (socket: Socket) => void,
): Promise<Server> {
  const errors: unknown[] = [];
  for (const path of paths) {
    const server = createServer({ allowHalfOpen: true }, (socket) => {
      onVisitor(socket.on("error", () => socket.destroy()));
    });
    try {
      if (process.platform !== "win32") await rm(path, { force: true });
      await once(server.listen(path), "listening");
      if (process.platform !== "win32") await chmod(path, 0o600);
      return server.unref();
    } catch (error) {
      server.close();
      errors.push(error);
    }
  }
  throw new AggregateError(errors, "The data folder could not be locked");
}

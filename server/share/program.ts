import { spawn } from "node:child_process";
import { accessSync, constants, statSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { createInterface } from "node:readline";
import { stripVTControlCharacters } from "node:util";

const WINDOWS = process.platform === "win32";
/** cloudflared would wait half a minute for its sockets, which never end by themselves. */
const GRACE_MS = 1000;
const SECRET_SETTINGS = /^(AUTH_SECRET|DATABASE_URL|PGPASSWORD|TELEGRAM_BOT_TOKEN)$/;

export interface Running {
  /** Never rejects. */
  readonly ended: Promise<void>;
  stop(): Promise<void>;
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

export function findOnPath(name: string): string | undefined {
  return (process.env.PATH ?? "")
    .split(delimiter)
    .filter((folder) => folder !== "")
    .map((folder) => resolve(folder, WINDOWS ? `${name}.exe` : name))
    .find(isProgram);
}

/**
 * A tunnel that outlived a killed server would publish whatever next took its port. This shell
 * ends the process when its input closes, as it does however we die. Windows sees to that itself.
 */
function guard(pid: number): () => void {
  if (WINDOWS) return () => undefined;
  const script = 'read line; kill -9 "$0"';
  const shell = spawn("/bin/sh", ["-c", script, String(pid)], {
    stdio: ["pipe", "ignore", "ignore"],
  });
  shell.on("error", () => undefined);
  return () => void shell.kill("SIGKILL");
}

/** Runs a program, with no shell and without this server's secrets, and reads what it prints. */
export function runProgram(path: string, args: string[], onLine: (line: string) => void): Running {
  const env = { ...process.env };
  for (const name of Object.keys(env)) if (SECRET_SETTINGS.test(name)) delete env[name];
  const child = spawn(path, args, { env, stdio: ["ignore", "pipe", "pipe"], windowsHide: true });
  for (const input of [child.stdout, child.stderr]) {
    createInterface({ input }).on("line", (line) => onLine(stripVTControlCharacters(line)));
  }
  if (child.pid !== undefined) child.once("exit", guard(child.pid));
  child.on("error", (error) => onLine(error.message));
  // Something that it started may hold its output open, which would keep "close" from coming.
  child.once("exit", () => {
    setTimeout(() => [child.stdout, child.stderr].forEach((one) => one.destroy()), 200).unref();
  });
  const ended = new Promise<void>((done) => child.once("close", () => done()));
  return {
    ended,
    async stop() {
      child.kill();
      const insist = setTimeout(() => child.kill("SIGKILL"), GRACE_MS);
      await ended;
      clearTimeout(insist);
    },
  };
}

import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { errorCode, SetupError } from "@/db/setup-error";
import { backupName } from "@/server/backup/automatic";
import { readConfig } from "@/server/config";
import { fairDice } from "@/server/foundation";
import { VERSION } from "@/server/version";
import { restore } from "./restore";
import { runFromTerminal } from "./terminal";

const HELP = `Shirma ${VERSION}: a server for playing tabletop role-playing campaigns remotely.

Usage:
  shirma [start]               Start the server
  shirma backup [FILE]         Save everything, accounts included, to one file
  shirma restore FILE          Load a backup into an empty server that is not running
  shirma reset-password LOGIN  Give an account a new password, and print it

Options:
  --port NUMBER      The port to serve on (PORT; 3000)
  --data-dir FOLDER  Where the embedded database lives (DATA_DIR; ./shirma-data)
  --share NAME       Put the server on the internet, by cloudflared or tailscale (SHARE)
  --replace          Let restore overwrite a server that has data, after saving that data
  -h, --help         Show this text
  -v, --version      Show the version

Other settings are environment variables, or lines like SIGNUP=open in a file named .env:
  HOST          The address to listen on (all of them)
  DATABASE_URL  A PostgreSQL database to use in place of the embedded one
  PUBLIC_URL    The address that players open, such as https://games.example.org
  TRUST_PROXY   on, to believe X-Forwarded-* headers from a reverse proxy (off)
  SIGNUP        open, to let anyone make a GM account (invite)
  RATE_LIMITS   off, to lift the rate limits (on)
  AUTH_SECRET   The key to sign-in cookies (made once, and kept in the database)
  TELEGRAM_BOT_TOKEN, TELEGRAM_API_URL
                A bot to send notices with, and where its API is (api.telegram.org)
  PUSH_ORIGINS  Push services to post to, besides the browsers' own`;

const OPTIONS = {
  port: { type: "string" },
  "data-dir": { type: "string" },
  share: { type: "string" },
  replace: { type: "boolean", default: false },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
} as const;

/** Resolves to what the terminal should say, or to null once the server is running. */
export async function runCli(args: string[], dev = false): Promise<string | null> {
  const { values, positionals } = parse(args);
  const [command = "start", argument, extra] = positionals;
  if (values.help || command === "help") return HELP;
  if (values.version) return VERSION;
  const stray = command === "start" ? argument : extra;
  if (stray !== undefined) throw misuse(`Unexpected "${stray}"`);

  readEnvFile();
  const config = readConfig({
    ...process.env,
    PORT: values.port ?? process.env.PORT,
    DATA_DIR: values["data-dir"] ?? process.env.DATA_DIR,
    SHARE: values.share ?? process.env.SHARE,
  });
  switch (command) {
    case "start": {
      // The other commands need none of the web server, which is most of the time to load.
      const { serve } = await import("@/server/serve");
      await serve({ config, dice: fairDice, dev });
      return null;
    }
    case "backup": {
      const path = resolve(argument ?? backupName("shirma", new Date()));
      return runFromTerminal(config, { type: "backup", path });
    }
    case "restore":
      if (argument === undefined) throw misuse("Name the file to restore");
      return restore(config, resolve(argument), values.replace);
    case "reset-password":
      if (argument === undefined) throw misuse("Name the account's login");
      return runFromTerminal(config, { type: "reset-password", login: argument });
    default:
      throw misuse(`There is no command "${command}"`);
  }
}

/** What the environment already has stays as it is. */
function readEnvFile(): void {
  try {
    process.loadEnvFile();
  } catch (error) {
    if (errorCode(error) === "ENOENT") return;
    throw new SetupError(`Cannot read ${resolve(".env")}: let this user read it, or remove it.`);
  }
}

function parse(
  args: string[],
): ReturnType<typeof parseArgs<{ options: typeof OPTIONS; allowPositionals: true }>> {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    throw misuse(error instanceof Error ? error.message.replace(/\.(\s.*)?$/s, "") : "Bad option");
  }
}

function misuse(fault: string): SetupError {
  return new SetupError(`${fault}: see "shirma --help".`);
}

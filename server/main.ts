import { isDiskFull } from "@/db/outage";
import { SetupError } from "@/db/setup-error";
import { runCli } from "./cli/cli";

const NO_ROOM = "The database's disk is full, and nothing is lost: free some room, then try again.";

// `npm run dev` runs this file as it is, and everything else runs its bundle.
const dev = import.meta.filename.endsWith(".ts");

// They may be files on a full disk. A line is then lost, and must not take the server with it.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => undefined);

try {
  const outcome = await runCli(process.argv.slice(2), dev);
  if (outcome !== null) console.log(outcome);
} catch (error) {
  if (error instanceof SetupError) console.error(error.message);
  else if (isDiskFull(error)) console.error(NO_ROOM);
  else console.error(error);
  process.exit(1);
}

import { SetupError } from "@/db/setup-error";
import { runCli } from "./cli/cli";

// `npm run dev` runs this file as it is, and everything else runs its bundle.
const dev = import.meta.filename.endsWith(".ts");

try {
  const outcome = await runCli(process.argv.slice(2), dev);
  if (outcome !== null) console.log(outcome);
} catch (error) {
  console.error(error instanceof SetupError ? error.message : error);
  process.exit(1);
}

// Checks the whole project, and then each game's screens with that game's messages and commands.
import { spawnSync } from "node:child_process";
import { GAMES } from "./message-types";

/** TypeScript 7 is several times quicker. Version 6 stays for the linters, which call its API. */
const CHECKER = "node_modules/typescript-native/bin/tsc";

for (const project of [".", ...GAMES.map((game) => `client/games/${game}`)]) {
  const { status } = spawnSync(process.execPath, [CHECKER, "-p", project], { stdio: "inherit" });
  if (status !== 0) process.exit(1);
}

// Checks the whole project, and then each game's screens with that game's messages and commands.
import { spawnSync } from "node:child_process";
import { GAMES } from "./message-types";

for (const project of [".", ...GAMES.map((game) => `client/games/${game}`)]) {
  const { status } = spawnSync(`tsc -p ${project}`, { shell: true, stdio: "inherit" });
  if (status !== 0) process.exit(1);
}

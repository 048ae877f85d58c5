// Writes this release's stored formats and public inputs to e2e/frozen/, to test later releases on.
import { mkdir, rm, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { exportFile } from "@/e2e/support/campaign-file";
import { shirma } from "@/e2e/support/command-line";
import setUp from "@/e2e/support/global-setup";
import { playedDemo } from "@/e2e/support/played-demo";
import { publicInputs } from "@/e2e/support/public-inputs";
import { registerGm } from "@/e2e/support/seats";
import { startServer } from "@/e2e/support/server";
import { RULESET_IDS } from "@/rules/registry";
import { VERSION } from "@/server/version";
import { freezeMidPlay } from "./freeze-mid-play";

const folder = join("e2e", "frozen", VERSION);
const tearDown = await setUp();
const server = await startServer();
try {
  await rm(folder, { recursive: true, force: true });
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, "inputs.json"), `${JSON.stringify(publicInputs(), null, 2)}\n`);
  const client = await registerGm(server, { login: "frozen" });
  for (const ruleset of RULESET_IDS) {
    const file = await exportFile(await playedDemo(client, ruleset));
    await writeFile(join(folder, `${ruleset}.shirma`), file);
  }
  const { said } = await shirma(["backup", resolve(folder, "server.shirma-backup")], server.env);
  console.log(said);
  await freezeMidPlay(join(folder, "mid-play"));
} finally {
  await server.kill();
  await tearDown();
}

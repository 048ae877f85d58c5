import { mkdir, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { exportFile } from "@/e2e/support/campaign-file";
import { shirma } from "@/e2e/support/command-line";
import { leaveMidPlay, playOnAndBack, type Sequence } from "@/e2e/support/mid-play/sequence";
import { registerGm } from "@/e2e/support/seats";
import { startServer } from "@/e2e/support/server";

/** Writes campaigns that are stopped at a prompt, and how this release plays each on and back. */
export async function freezeMidPlay(folder: string): Promise<void> {
  const server = await startServer();
  try {
    await mkdir(folder, { recursive: true });
    const scenes = await leaveMidPlay(server, await registerGm(server, { login: "frozen" }));
    const { said } = await shirma(["backup", resolve(folder, "server.shirma-backup")], server.env);
    console.log(said);
    for (const { name, gm, ...next } of scenes) {
      await writeFile(join(folder, `${name}.shirma`), await exportFile(gm));
      const sequence: Sequence = { ...next, views: await playOnAndBack(server, gm, next) };
      await writeFile(join(folder, `${name}.json`), `${JSON.stringify(sequence)}\n`);
    }
  } finally {
    await server.kill();
  }
}

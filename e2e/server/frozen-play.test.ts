import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { viewsOf } from "../support/aquarius-play";
import { importFile } from "../support/campaign-file";
import { Client } from "../support/client";
import { shirma } from "../support/command-line";
import { playOnAndBack, type Sequence } from "../support/mid-play/sequence";
import { PASSWORD, seatAt } from "../support/seats";
import { startServer, type TestServer } from "../support/server";

/** What an answer did to the sheets, less the ids that it made up. */
function sheetsIn(views: Record<string, unknown>) {
  const sheets = Object.entries(views).filter(([key]) => key.startsWith("character "));
  const text = JSON.stringify(Object.fromEntries(sheets));
  return JSON.parse(text, (key, value) => (key === "id" ? undefined : value));
}

describe.each(readdirSync("e2e/frozen"))(
  "what release %s left in the middle of play",
  (release) => {
    const folder = join("e2e/frozen", release, "mid-play");
    const scenes = readdirSync(folder).flatMap((name) => /^(.+)\.json$/.exec(name)?.[1] ?? []);
    let server: TestServer;
    let client: Client;
    let restored: { id: string; name: string }[];

    beforeAll(async () => {
      server = await startServer();
      await server.stop();
      const outcome = await shirma(
        ["restore", resolve(folder, "server.shirma-backup")],
        server.env,
      );
      expect(outcome).toMatchObject({ code: 0 });
      await server.start();
      client = new Client(server);
      expect(await client.signIn("password", { login: "frozen", password: PASSWORD })).toBe(true);
      restored = await client.api.campaign.list.query();
    });
    afterAll(() => server.kill());

    async function expectSameSequence(scene: string, campaignId = "") {
      const then: Sequence = JSON.parse(readFileSync(join(folder, `${scene}.json`), "utf8"));
      const [answered, ...undone] = await playOnAndBack(
        server,
        await seatAt(client, campaignId),
        then,
      );
      expect(sheetsIn(answered)).toMatchObject(sheetsIn(then.views[0]));
      expect(undone).toHaveLength(then.views.length - 1);
      expect(undone.length).toBeGreaterThan(2);
      for (const [step, views] of undone.entries()) {
        const kinds = new Set(then.views.flatMap(Object.keys).map((key) => key.split(" ")[0]));
        const known = Object.keys(views).filter((key) => kinds.has(key.split(" ")[0]));
        const expected = then.views[step + 1];
        expect(known.sort(), `after ${step + 1} undone`).toEqual(Object.keys(expected).sort());
        const play = Object.entries(expected).filter(([key]) => !key.startsWith("seat "));
        expect(views, `after ${step + 1} undone`).toMatchObject(Object.fromEntries(play));
      }
      expect(server.errors).toEqual([]);
    }

    test.each(scenes)(
      "%s, from the backup, waits for each open prompt since it was asked",
      async (scene) => {
        const campaignId = restored.find(({ name }) => name === scene)?.id ?? "";
        const prompts = await viewsOf(await seatAt(client, campaignId), "prompt");
        const waits = await client.api.table.waits.query({ campaignId });
        expect(prompts.length).toBeGreaterThan(0);
        for (const { id, seatId, at } of prompts) {
          expect(waits).toContainEqual(
            expect.objectContaining({ subjectId: id, seatId, since: at }),
          );
        }
      },
    );

    test.each(scenes)("%s, from the backup, takes its answer and undoes as it did then", (scene) =>
      expectSameSequence(scene, restored.find(({ name }) => name === scene)?.id),
    );

    test.each(scenes)("%s, from its own file, does the same", async (scene) => {
      const { id } = await importFile(client, readFileSync(join(folder, `${scene}.shirma`)));
      await expectSameSequence(scene, id);
    });
  },
);

import pg from "pg";
import { expect, onTestFinished, test } from "vitest";
import { connect } from "@/db/connect";
import { migrate, readMigrations } from "@/db/migrate";
import { insertCampaign, selectCampaign } from "@/db/queries/campaign-rows";
import { MIGRATIONS_FOLDER } from "@/server/paths";
import { CommitWriter } from "@/server/table/commit-writer";
import { createDatabase } from "../support/postgres";
import { hasPostgres } from "../support/server";

const AWKWARD = "Пётр 🎲 \u0000 \ud800 \\N \"'\n{NULL}";

function commit(campaignId: string, { seq = 1, version = 0 } = {}) {
  const written = [{ kind: "note", id: "one", version, rev: seq, data: campaignId + AWKWARD }];
  return { campaignId, seq, key: null, body: {}, written, removed: [], entries: [], notices: [] };
}

test.runIf(hasPostgres)("no campaign fails or holds up another in its statement", async () => {
  const databaseUrl = await createDatabase();
  const database = await connect({ databaseUrl, dataDir: "", onTrouble() {} });
  const rival = new pg.Client(databaseUrl);
  onTestFinished(() => rival.end().then(() => database.close()));
  await migrate(database.db, readMigrations(MIGRATIONS_FOLDER));
  for (const id of ["first", "sound", "behind", "locked", "broken"]) {
    await insertCampaign(database.db, { id, name: id, ruleset: "zone", seq: 0 }, []);
  }
  await rival.connect();
  await rival.query("begin; select from campaigns where id = 'locked' for update");
  const writer = new CommitWriter(database);
  const stored = async (id: string) => (await selectCampaign(database, id))?.records;

  // The first goes alone, and the rest gather behind it.
  const [first, locked, behind, sound] = [
    commit("first"),
    commit("locked"),
    commit("behind", { seq: 2 }),
    commit("sound"),
  ].map((each) => writer.write(each));
  expect(await Promise.all([first, behind, sound])).toEqual([true, false, true]);
  expect(await stored("sound")).toEqual(commit("sound").written);
  expect([await stored("behind"), await stored("locked")]).toEqual([[], []]);
  await rival.query("commit");
  expect(await locked).toBe(true);

  const outcomes = await Promise.allSettled(
    [
      commit("first", { seq: 2 }),
      commit("broken", { version: 2 ** 40 }),
      commit("sound", { seq: 2 }),
    ].map((each) => writer.write(each)),
  );
  expect(outcomes).toMatchObject([{ value: true }, { status: "rejected" }, { value: true }]);
});

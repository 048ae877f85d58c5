import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { migrate, readMigrations, schemaVersion } from "@/db/migrate";
import { connectPostgres } from "@/db/postgres";
import { Client } from "../support/client";
import { shirma } from "../support/command-line";
import { embeddedDataFolder, temporaryFolder } from "../support/data-folder";
import { freePort } from "../support/ports";
import { createDatabase, queryPostgres } from "../support/postgres";
import { PASSWORD, registerGm } from "../support/seats";
import { hasPostgres, startServer, type ServerOptions } from "../support/server";

async function running(options: ServerOptions) {
  const server = await startServer({ shipped: true, ...options });
  onTestFinished(() => server.kill());
  return server;
}

async function expectOneSentence(args: string[], settings: Record<string, string>, words: RegExp) {
  const { code, said } = await shirma(args, settings);
  expect(said).toMatch(words);
  expect(said).toMatch(/^[^\n]+\.$/);
  expect(code).toBe(1);
  return said;
}

test("a first start makes its database, and prints its address and the owner's link", async () => {
  const DATA_DIR = join(await temporaryFolder(), "Мои игры", "data");
  const server = await running({ database: "embedded", env: { DATA_DIR, SIGNUP: "invite" } });
  expect(server.output).toContain("Creating the database");
  expect(server.output).toContain(`On this computer:  ${server.url}`);
  expect((await fetch(`${server.url}/api/health`)).status).toBe(200);

  const token = server.ownerPath?.split("/").at(-1);
  const owner = { login: "marina", password: PASSWORD, name: "Marina", token };
  await new Client(server).api.account.register.mutate(owner);

  await expectOneSentence([], { DATA_DIR }, /in use by another Shirma: stop that one first/);
  await expectOneSentence(["--port", server.env.PORT], {}, /Port \d+ is already in use/);

  await server.kill();
  server.output = "";
  await server.start();
  expect(server.ownerPath).toBeUndefined();
  expect(await new Client(server).signIn("password", owner)).toBe(true);
  expect(await server.stop("SIGINT")).toBe(0);
});

test.runIf(hasPostgres)("the shipped server hashes a password at the full cost", async () => {
  const server = await running({ database: "postgres" });
  await registerGm(server);
  const accounts = await queryPostgres(server.env.DATABASE_URL, "select * from accounts");
  expect(JSON.stringify(accounts)).toContain("scrypt$16384$8$5$");
});

test("--help and --version answer without starting anything", async () => {
  const { version } = JSON.parse(await readFile("package.json", "utf8"));
  expect(await shirma(["--version"])).toEqual({ code: 0, said: version });
  expect((await shirma(["--help"])).said).toMatch(/backup[^]*restore[^]*reset-password/);
});

describe("one sentence says what to do about", () => {
  test("a bad setting", () => expectOneSentence([], { SIGNUP: "maybe" }, /SIGNUP.*invite or open/));
  test("an unknown option", () => expectOneSentence(["--prot", "1"], {}, /--prot.*--help/));
  test("an unknown command", () => expectOneSentence(["bakup"], {}, /no command "bakup"/));

  test("a data folder that cannot be made", async () => {
    const file = join(await temporaryFolder(), "file");
    await writeFile(file, "");
    await expectOneSentence(["--data-dir", join(file, "data")], {}, /Cannot write to the data/);
  });

  test("a data folder of another Postgres version", async () => {
    const DATA_DIR = await embeddedDataFolder();
    await writeFile(join(DATA_DIR, "database", "PG_VERSION"), "16\n");
    await expectOneSentence([], { DATA_DIR }, /made by Postgres 16.*shirma backup/);
  });

  test("an unreachable database, without repeating its password", async () => {
    const DATABASE_URL = `postgres://gm:hunter2@127.0.0.1:${await freePort()}/shirma`;
    const said = await expectOneSentence([], { DATABASE_URL }, /Cannot reach PostgreSQL at 127/);
    expect(said).not.toContain("hunter2");
  });

  test.runIf(hasPostgres)("a database that does not exist", async () => {
    const DATABASE_URL = `${await createDatabase()}_typo`;
    await expectOneSentence([], { DATABASE_URL }, /has no database "shirma_\w+_typo"/);
  });

  test.runIf(hasPostgres)("a database from a newer release", async () => {
    const server = await running({ database: "postgres" });
    await server.stop();
    const { DATABASE_URL } = server.env;
    await queryPostgres(DATABASE_URL, "insert into shirma_migrations (version) values (999)");
    await expectOneSentence([], { DATABASE_URL }, /newer release.*left untouched/);
  });
});

test.runIf(hasPostgres)(
  "processes that start together on an empty database all serve",
  async () => {
    const env = { DATABASE_URL: await createDatabase() };
    const servers = await Promise.all([running({ env }), running({ env })]);
    for (const { url } of servers) expect((await fetch(`${url}/api/health`)).status).toBe(200);
  },
);

test.runIf(hasPostgres)("a migration that waited for another sees what that one made", async () => {
  const url = await createDatabase();
  const migrations = readMigrations("drizzle");
  const databases = await Promise.all([1, 2].map(() => connectPostgres(url, console.error)));
  for (const database of databases) {
    onTestFinished(() => database.close());
    expect(await schemaVersion(database.db)).toBe(0);
  }
  await Promise.all(databases.map(({ db }) => migrate(db, migrations)));
  expect(await schemaVersion(databases[0].db)).toBe(migrations.length);
});

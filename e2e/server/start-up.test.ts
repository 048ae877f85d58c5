import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { statSync } from "node:fs";
import { cp, readFile, writeFile } from "node:fs/promises";
import { createServer } from "node:net";
import { basename, join } from "node:path";
import { TLSSocket } from "node:tls";
import { describe, expect, onTestFinished, test } from "vitest";
import { migrate, readMigrations, schemaVersion } from "@/db/migrate";
import { connectPostgres } from "@/db/postgres";
import { bundle } from "@/scripts/builder";
import { Client } from "../support/client";
import { shirma } from "../support/command-line";
import { embeddedDataFolder, temporaryFolder } from "../support/data-folder";
import { freePort } from "../support/ports";
import { createDatabase, queryPostgres } from "../support/postgres";
import { makeCertificate } from "../support/proxies";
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

test("a .env file is read, and the environment outranks it", async () => {
  const folder = await temporaryFolder();
  await writeFile(join(folder, ".env"), "# From Notepad\r\nSIGNUP=maybe\r\nDATA_DIR=Мои игры\r\n");
  expect((await shirma(["backup"], {}, folder)).said).toMatch(/SIGNUP is not valid/);
  expect((await shirma(["backup"], { SIGNUP: "open" }, folder)).said).toContain("Мои игры: give");
});

test("building again touches no file that a running server may be about to load", async () => {
  const stamps = async () =>
    (await bundle("server/main.ts", "shirma")).map((path) => {
      const { ino, mtimeMs } = statSync(path);
      return { path, ino, mtimeMs };
    });
  const before = await stamps();
  expect(before.map(({ path }) => basename(path))).toContain("shirma.js");
  expect(await stamps()).toEqual(before);
});

test("a clone on Windows keeps the line ends that a script needs", async () => {
  const folder = await temporaryFolder();
  await cp(".gitattributes", join(folder, ".gitattributes"));
  await cp("bin/shirma.js", join(folder, "shirma.js"));
  const git = (...args: string[]) =>
    execFileSync("git", ["-c", "core.autocrlf=true", ...args], { cwd: folder, stdio: "pipe" });
  git("init");
  git("add", ".");
  git("checkout-index", "--all", "--prefix=clone/");
  expect(await readFile(join(folder, "clone/shirma.js"), "utf8")).toMatch(/^#![^\r]+$/);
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

  test.runIf(hasPostgres)("a database that is not UTF-8", async () => {
    const usual = await createDatabase();
    const name = `${new URL(usual).pathname.slice(1)}_win`;
    await queryPostgres(usual, `create database ${name} encoding 'WIN1251' template template0`);
    await expectOneSentence([], { DATABASE_URL: `${usual}_win` }, /WIN1251.*needs UTF-8.*createdb/);
  });

  test("a database whose certificate is not trusted", async () => {
    const folder = await temporaryFolder();
    makeCertificate(folder);
    const [key, cert] = await Promise.all(
      ["key", "cert"].map((n) => readFile(`${folder}/${n}.pem`)),
    );
    const standIn = createServer((socket) => {
      socket.once("data", () => {
        socket.write("S");
        new TLSSocket(socket, { isServer: true, key, cert }).on("error", () => undefined);
      });
    });
    onTestFinished(() => void standIn.close());
    const port = await freePort();
    await once(standIn.listen(port, "127.0.0.1"), "listening");
    const DATABASE_URL = `postgres://gm@127.0.0.1:${port}/shirma?sslmode=verify-full`;
    await expectOneSentence([], { DATABASE_URL }, /certificate .* not trusted.*sslrootcert/);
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

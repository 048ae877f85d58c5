// Installs Shirma outside the checkout, from its tarball and from its git address, and plays on each.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Client } from "@/e2e/support/client";
import { freePort } from "@/e2e/support/ports";
import { PASSWORD, seatAt } from "@/e2e/support/seats";
import { until } from "@/e2e/support/until";
import { RULESET_IDS } from "@/rules/registry";
import { VERSION } from "@/server/version";

const scratch = mkdtempSync(join(tmpdir(), "shirma-package-"));

function run(program: string, args: string[], cwd = scratch): string {
  return execFileSync(program, args, {
    cwd,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });
}

const SOURCES: Record<string, () => string> = {
  tarball() {
    run("npm", ["pack", "--loglevel=error", "--pack-destination", scratch], process.cwd());
    return join(scratch, `shirma-${VERSION}.tgz`);
  },
  // What is committed, which may be behind the working tree.
  git: () => `git+${pathToFileURL(process.cwd())}`,
};

async function play(url: string, ownerToken: string | undefined): Promise<void> {
  const client = new Client({ url });
  const owner = { login: "owner", password: PASSWORD };
  await client.api.account.register.mutate({ ...owner, name: "Marina", token: ownerToken });
  assert.ok(await client.signIn("password", owner));

  for (const ruleset of RULESET_IDS) {
    const { id } = await client.api.campaign.createDemo.mutate({ ruleset });
    const gm = await seatAt(client, id);
    const vera = await gm.seatGuest("Vera");
    const feed = await gm.connect();
    await feed.reaches(await vera.command({ type: "dice.roll", expression: "3d6" }));
    feed.close();

    for (const path of ["", "/prep", "/chronicle", "/rules"]) {
      const page = await client.fetch(`/c/${id}${path}`);
      assert.equal(page.status, 200, path);
      const assets = new Set((await page.text()).match(/\/_next\/static\/[\w./~-]+\.(js|css)/g));
      assert.ok(assets.size > 0);
      for (const asset of assets)
        assert.equal((await client.fetch(asset, { method: "HEAD" })).status, 200, asset);
    }
  }
}

async function check(name: string, source: string): Promise<void> {
  const prefix = join(scratch, name);
  run("npm", [
    "install",
    "--global",
    "--install-links",
    "--prefix",
    prefix,
    "--loglevel=error",
    source,
  ]);
  const shirma = join(prefix, "bin", "shirma");
  assert.equal(run(shirma, ["--version"]).trim(), VERSION);
  assert.match(run(shirma, ["--help"]), /--data-dir/);

  const port = await freePort();
  const dataDir = join(scratch, `${name}-data`);
  const server = spawn(shirma, ["--port", String(port), "--data-dir", dataDir], {
    cwd: scratch,
    env: { ...process.env, HOST: "127.0.0.1", DATABASE_URL: "", PUBLIC_URL: "" },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(server, "exit");
  let printed = "";
  server.stdout.on("data", (text) => (printed += text));
  try {
    await until(
      "the server",
      () => server.exitCode !== null || /\/register\/.*\n/.test(printed),
      120_000,
    );
    await play(`http://127.0.0.1:${port}`, /\/register\/(\S+)/.exec(printed)?.[1]);
    run(shirma, ["backup", `${name}.shirma-backup`, "--data-dir", dataDir]);
    assert.ok(existsSync(join(scratch, `${name}.shirma-backup`)));
  } finally {
    server.kill();
  }
  assert.deepEqual(await exited, [0, null]);
}

try {
  const chosen = process.argv.slice(2);
  for (const [name, source] of Object.entries(SOURCES)) {
    if (chosen.length > 0 && !chosen.includes(name)) continue;
    await check(name, source());
    console.log(`From ${name}: installs, starts and plays.`);
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}

import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { Keeper } from "@/server/share/keeper";
import { Client, refusalOf } from "../support/client";
import { shirma } from "../support/command-line";
import { openTable, PASSWORD } from "../support/seats";
import { startServer } from "../support/server";
import { StandInTunnels } from "../support/tunnel";
import { until } from "../support/until";

const code = async (call) => (await refusalOf(call)).code;

describe("a server that is started with a tunnel", () => {
  let tunnels, server, gm, token;
  const status = () => gm.api.share.status.query();
  const link = async () => (await gm.api.invite.list.query({ campaignId: gm.campaignId }))[0];
  const sharedAt = async (number) => {
    const run = await tunnels.run(number);
    await until("the address", async () => (await status()).url === run.origin);
    return run;
  };

  beforeAll(async () => {
    tunnels = await StandInTunnels.open("cloudflared");
    const settings = { SIGNUP: "invite", RATE_LIMITS: "on", AUTH_SECRET: "a secret of the server" };
    server = await startServer({
      env: { PATH: tunnels.folder, SHARE: "cloudflared", ...settings },
    });
    const owner = new Client(server);
    const form = { login: "marina", password: PASSWORD };
    const ownerToken = server.ownerPath.split("/").at(-1);
    await owner.api.account.register.mutate({ ...form, name: "Marina", token: ownerToken });
    await owner.signIn("password", form);
    gm = await openTable(owner, "zone", 'Night "Shift" <b>');
    ({ token } = await gm.api.invite.create.mutate({ campaignId: gm.campaignId }));
  }, 120_000);
  afterAll(async () => {
    await server.kill();
    tunnels.close();
  });

  test("puts its address in invites and the terminal, and keeps its secrets from the program", async () => {
    const { origin, args, target, env } = await sharedAt(1);
    expect(args).toEqual(["tunnel", "--no-autoupdate", "--url", target]);
    expect(Object.keys(env).filter((name) => /SECRET|DATABASE/.test(name))).toEqual([]);
    expect(await link()).toMatchObject({
      url: `${origin}/join/${token}`,
      tunnel: { carrier: "Cloudflare", steady: false },
    });
    await until("the notice", () => server.output.includes("Cloudflare carries the traffic"));
    expect(server.output).toContain(origin);
    await gm.api.share.start.mutate({ name: "cloudflared" });
    expect((await status()).url).toBe(origin);
  });

  test("gives a messenger the campaign's name and a picture, by the tunnel's address alone", async () => {
    const { origin, target } = await sharedAt(1);
    const claims = { "x-forwarded-host": "other.test", "x-forwarded-proto": "https" };
    const headers = { ...claims, "user-agent": "TelegramBot (like TwitterBot)" };
    const head = async (url) =>
      (await (await fetch(`${url}/join/${token}`, { headers })).text()).split("</head>")[0];
    const through = await head(target);
    expect(through).toContain('"og:title" content="Night &quot;Shift&quot; &lt;b&gt;"');
    expect(through).toContain(`"og:image" content="${origin}/invite.png"`);
    expect(await head(server.url)).toContain(`"og:image" content="${server.url}/invite.png"`);
    expect((await fetch(`${target}/invite.png`)).headers.get("content-type")).toBe("image/png");
  });

  test("tells visitors apart by the tunnel's word, and by nobody else's", async () => {
    const { target } = await sharedAt(1);
    async function guess(url, address) {
      const client = new Client({ url });
      const { csrfToken } = await (await client.fetch("/api/auth/csrf")).json();
      const response = await client.fetch("/api/auth/callback/password", {
        method: "POST",
        headers: { "x-forwarded-for": address },
        body: new URLSearchParams({ login: "anna", password: "a guess", csrfToken, json: "true" }),
      });
      return JSON.parse(new URL((await response.json()).url).searchParams.get("error")).code;
    }
    await Promise.all(Array.from({ length: 10 }, (_, n) => guess(server.url, `203.0.113.${n}`)));
    expect(await guess(server.url, "203.0.113.99")).toBe("too-many-sign-ins");
    expect(await guess(target, "203.0.113.99, 127.0.0.1")).toBe("too-many-sign-ins");
    expect(await guess(target, "127.0.0.1, 203.0.113.99")).toBe("wrong-password");
  });

  test("lets nobody register who could not before", async () => {
    const { register } = new Client({ url: (await sharedAt(1)).target }).api.account;
    const form = { login: "eve", password: PASSWORD, name: "Eve" };
    expect(await code(register.mutate(form))).toBe("signup-closed");
  });

  test("starts it again when it dies, and says why while it cannot", async () => {
    const why = 'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel"';
    tunnels.troubles.push(`${why}exit`);
    (await sharedAt(1)).crash();
    await until("the failure", async () => (await status()).said.includes(why));
    expect(await status()).toMatchObject({ state: "retrying", url: null });
    expect((await link()).tunnel).toBeNull();
    const { origin } = await sharedAt(3);
    expect((await link()).url).toBe(`${origin}/join/${token}`);
  });

  test("changes tunnels by name only, and leaves the old one be if the new one is missing", async () => {
    const { start, stop } = gm.api.share;
    expect(await code(start.mutate({ name: "sh" }))).toBe("malformed");
    const { message } = await refusalOf(start.mutate({ name: "tailscale" }));
    expect(message).toMatch(/does not have tailscale. Install it with: .*install/);
    const old = await sharedAt(3);

    await tunnels.install("tailscale");
    await start.mutate({ name: "tailscale" });
    const funnel = await sharedAt(4);
    expect(funnel.args).toEqual(["funnel", funnel.target]);
    expect(old.alive).toBe(false);
    await stop.mutate();
    await until("the program to end", () => !funnel.alive);
    expect((await link()).url).toBe(`${server.url}/join/${token}`);
  });

  test("takes the tunnel with it, stopped or killed", async () => {
    await gm.api.share.start.mutate({ name: "cloudflared" });
    const beforeStop = await sharedAt(5);
    expect(await server.stop()).toBe(0);
    await until("the program to end", () => !beforeStop.alive);
    await server.start();
    const beforeKill = await sharedAt(6);
    await server.kill();
    await until("the program to end", () => !beforeKill.alive);
    expect(server.errors).toEqual([]);
  }, 60_000);
});

test("a program that never gives an address is ended and started again", async () => {
  const tunnels = await StandInTunnels.open("tailscale");
  onTestFinished(() => tunnels.close());
  tunnels.troubles.push("Funnel is not enabled on your tailnet.");
  const heard = [];
  const keeper = new Keeper(
    {
      name: "tailscale",
      path: `${tunnels.folder}/tailscale`,
      target: "http://127.0.0.1:1",
      onAddress: (origin) => heard.push(origin),
      onDown: (said) => heard.push(...said),
    },
    { patienceMs: 3000, firstPauseMs: 1, longestPauseMs: 1 },
  );
  onTestFinished(() => keeper.stop());
  await until("an address", () => keeper.origin !== null);
  expect(heard).toEqual(["Funnel is not enabled on your tailnet.", (await tunnels.run(2)).origin]);
});

test("a start with a missing program stops with the line that installs it", async () => {
  const tunnels = await StandInTunnels.open();
  onTestFinished(() => tunnels.close());
  const env = { PATH: tunnels.folder, DATA_DIR: tunnels.folder };
  const outcome = await shirma(["--share", "cloudflared"], env);
  expect(outcome.code).toBe(1);
  expect(outcome.said).toMatch(/needs the program cloudflared.*(brew|winget|curl)/s);
});

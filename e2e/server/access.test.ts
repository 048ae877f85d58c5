import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { RULESET_IDS, rulesetOf, type RulesetId } from "@/rules/registry";
import { routes } from "@/server/http/routes";
import * as list from "../support/access-list";
import { takeCharacter } from "../support/aquarius-play";
import { Client } from "../support/client";
import { callByName, PROCEDURE_TYPES, smallPicture, uploadPicture } from "../support/raw-calls";
import { runningServer } from "../support/running-server";
import { openTable, registerGm } from "../support/seats";

const server = runningServer();
const SAID = "said-at-the-table";

async function gatherCast(ruleset: RulesetId = "aquarius") {
  const gm = await openTable(server(), ruleset);
  const { campaignId } = gm;
  const rival = await registerGm(server());
  await openTable(rival);
  const [player, spectator, removed, spare] = await Promise.all(
    ["Player", "Spectator", "Removed", "Spare"].map((name) => gm.seatGuest(name)),
  );
  await gm.command({ type: "seat.update", seatId: spectator.seatId, role: "spectator" });
  await gm.command({ type: "seat.remove", seatId: removed.seatId });
  await gm.command({ type: "chat.say", text: SAID });

  const { token } = await gm.api.invite.create.mutate({ campaignId, needsApproval: true });
  const waiting = new Client(server());
  await waiting.signIn("guest", { name: "Waiting", invite: token });
  await waiting.api.invite.accept.mutate({ token });

  const clients: Record<list.Role, Client> = {
    stranger: new Client(server()),
    "rival GM": rival,
    removed: removed.client,
    "awaiting approval": waiting,
    spectator: spectator.client,
    player: player.client,
    GM: gm.client,
  };
  return { gm, player: player, spare: spare, campaignId, clients };
}
type Cast = Awaited<ReturnType<typeof gatherCast>>;

/** Those who are let in. Those who should not be go first, and must change nothing. */
async function admitted(cast: Cast, level: list.Level, ask: (client: Client) => Promise<boolean>) {
  const meant: readonly list.Role[] = list.LEVELS[level];
  const letIn = new Set<list.Role>();
  const before = await cast.gm.snapshot();
  for (const role of list.ROLES.filter((one) => !meant.includes(one))) {
    if (await ask(cast.clients[role])) letIn.add(role);
  }
  expect(await cast.gm.snapshot()).toEqual(before);
  for (const role of meant) if (await ask(cast.clients[role])) letIn.add(role);
  return list.ROLES.filter((role) => letIn.has(role));
}

/** A refusal of the input, or of its made-up token, comes after the door, so it counts as being let in. */
async function passes(answer: Promise<Response>) {
  const response = await answer;
  const body = await response.text();
  expect(response.status, body).toBeLessThan(500);
  return ![401, 403].includes(response.status) || body.includes('"link-spent"');
}

function listedCommands(ruleset: RulesetId) {
  return [list.CORE_COMMANDS, list.GAME_COMMANDS[ruleset] ?? {}]
    .flatMap((commands) => Object.entries(commands))
    .flatMap(([level, types]) =>
      types.split(/\s+/).map((type) => [type, level as list.Level] as const),
    );
}

describe("nothing is missing from access-list.ts", () => {
  const sorted = (names: Iterable<string>) => [...names].sort();

  test("no procedure", () => {
    expect(sorted(Object.keys(list.PROCEDURES))).toEqual(sorted(PROCEDURE_TYPES.keys()));
  });

  test("no route", () => {
    const served = routes.map(({ method, path }) => `${method} ${path}`);
    expect(sorted(Object.keys(list.ROUTES))).toEqual(sorted(served));
  });

  test("no page, and Next serves no route but next-auth's", () => {
    const files = readdirSync("app", { recursive: true, encoding: "utf8" });
    const named = (name: RegExp) =>
      files.filter((file) => name.test(file)).map((file) => `/${file.replace(name, "")}`);
    expect(sorted(Object.keys(list.PAGES))).toEqual(sorted(named(/(^|\/)page\.tsx$/)));
    expect(named(/(^|\/)route\.tsx?$/)).toEqual(["/api/auth/[...nextauth]"]);
  });

  test.each(RULESET_IDS)("no command of %s", (ruleset) => {
    const declared = [...rulesetOf(ruleset).commands.values()].map(({ type, who }) => [type, who]);
    expect(Object.fromEntries(listedCommands(ruleset))).toEqual(Object.fromEntries(declared));
  });
});

describe("each role is let in where it is listed, and nowhere else", () => {
  test("procedures", async () => {
    let cast = await gatherCast();
    for (const [path, [level, given = {}, leaves]] of Object.entries(list.PROCEDURES)) {
      const seat = "seatId" in given ? { seatId: cast.spare.seatId } : {};
      const input = { campaignId: cast.campaignId, ...given, ...seat };
      const roles = await admitted(cast, level, (client) =>
        passes(callByName(client, path, input)),
      );
      expect.soft(roles, path).toEqual(list.LEVELS[level]);
      if (leaves === "changed") cast = await gatherCast();
    }
  });

  test("looking as another seat", async () => {
    const cast = await gatherCast();
    const input = { campaignId: cast.campaignId, as: cast.spare.seatId };
    for (const [path, [level]] of Object.entries(list.PROCEDURES)) {
      if (level !== "anyone" || PROCEDURE_TYPES.get(path) !== "query") continue;
      const roles = await admitted(cast, "gm", (client) => passes(callByName(client, path, input)));
      expect.soft(roles, path).toEqual(["GM"]);
    }
  });

  test("the table view's token only reads", async () => {
    const { gm, campaignId, spare, clients } = await gatherCast();
    const { token: viewToken } = await gm.api.table.shareView.mutate({ campaignId });
    for (const [path, [level, given]] of Object.entries(list.PROCEDURES)) {
      if (level === "public") continue;
      const input = { campaignId, viewToken, ...given, seatId: spare.seatId };
      const reads = level === "anyone" && PROCEDURE_TYPES.get(path) === "query";
      expect.soft(await passes(callByName(clients.stranger, path, input)), path).toBe(reads);
    }
  });

  test.each(RULESET_IDS)("commands of %s", async (ruleset) => {
    const cast = await gatherCast(ruleset);
    for (const [type, level] of listedCommands(ruleset)) {
      const input = { campaignId: cast.campaignId, key: type, command: { type } };
      const send = (client: Client) => passes(callByName(client, "table.command", input));
      expect.soft(await admitted(cast, level, send), type).toEqual(list.LEVELS[level]);
    }
  });

  test("routes", async () => {
    const cast = await gatherCast();
    const imageId = await uploadPicture(cast.gm);
    const characterId = await takeCharacter(cast.player);
    await cast.gm.command({ type: "portrait.set", characterId, imageId });
    const picture = await smallPicture();
    for (const [route, level] of Object.entries(list.ROUTES)) {
      const [method, pattern = ""] = route.split(" ");
      const path = pattern
        .replace(":id", cast.campaignId)
        .replace(":imageId", imageId)
        .replace(":index", "0");
      const body = method === "POST" ? picture : undefined;
      const ask = (client: Client) => passes(client.fetch(path, { method, body }));
      expect.soft(await admitted(cast, level, ask), route).toEqual(list.LEVELS[level]);
    }
  });

  test("pages", async () => {
    const cast = await gatherCast();
    for (const [page, level] of Object.entries(list.PAGES)) {
      const path = page
        .replace("[id]", cast.campaignId)
        .replace("[seat]", cast.spare.seatId)
        .replace(/\[.*token\]+/, "wrong");
      const shows = async (client: Client) => {
        const response = await client.fetch(path);
        expect(response.status, path).toBeLessThan(500);
        return (await response.text()).includes(SAID);
      };
      expect.soft(await admitted(cast, level, shows), page).toEqual(list.LEVELS[level]);
    }
  });
});

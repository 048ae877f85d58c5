import { beforeAll, describe, expect, test } from "vitest";
import { RULESET_IDS, rulesetOf } from "@/rules/registry";
import { PAGES } from "../support/access-list";
import { takeCharacter, viewsOf } from "../support/aquarius-play";
import { Client } from "../support/client";
import { follow, Follower, wholeLog } from "../support/follower";
import { callByName, PROCEDURE_TYPES } from "../support/raw-calls";
import { runningServer } from "../support/running-server";
import { openTable, type Seat } from "../support/seats";
import { Planter } from "../support/secrets";

const server = runningServer();

describe.each(RULESET_IDS)("the secrets of %s", (ruleset) => {
  let gm: Seat, vera: Seat, planter: Planter, campaignId: string, herosId: string;
  /** Those who must learn nothing, with what each adds to a request. */
  let outsiders: [Client, { viewToken?: string; as?: string }][];
  let traffic: string;

  const found = (text: string) => planter.markers.filter((marker) => text.includes(marker));
  const textOf = async (response: Promise<Response>) => (await response).text();

  beforeAll(async () => {
    gm = await openTable(server(), ruleset);
    ({ campaignId } = gm);
    vera = await gm.seatGuest("Vera");
    const [oleg, ida] = [await gm.seatGuest("Oleg"), await gm.seatGuest("Ida")];
    await gm.command({ type: "seat.update", seatId: ida.seatId, role: "spectator" });
    const [template] = await vera.api.table.templates.query({ campaignId });
    herosId = await takeCharacter(vera, template?.id);
    planter = new Planter(gm, oleg, await takeCharacter(oleg, template?.id));
    const { token: viewToken } = await gm.api.table.shareView.mutate({ campaignId });
    outsiders = [
      [vera.client, {}],
      [ida.client, {}],
      [new Client(server()), { viewToken }],
      [gm.client, { as: vera.seatId }],
    ];

    const followers = outsiders.map(
      ([client, more]) => new Follower(client, { campaignId, ...more }),
    );
    await Promise.all(followers.map((follower) => follower.reaches({ seq: 1 })));
    await planter.plantAll(ruleset, herosId);
    const desk = await follow(gm);
    for (const { id } of await viewsOf(gm, "map"))
      desk.socket.emit("ping", { mapId: id, x: 1, y: 1 });

    // An undo and a fresh snapshot must keep the same secrets as the frames did.
    const [{ actionId }] = await viewsOf(gm, "undo");
    const before = JSON.stringify([await gm.snapshot(), await wholeLog(gm)]);
    expect(found(before)).toEqual(planter.markers);
    await gm.command({ type: "action.undo", actionId });
    await gm.api.campaign.rename.mutate({ campaignId, name: "Day Shift" });
    const last = await gm.command({ type: "chat.say", text: "The end" });
    await Promise.all(followers.map((follower) => follower.reaches(last)));
    traffic = JSON.stringify(followers.map((follower) => follower.traffic));
    const unshown = (await viewsOf(gm, "map")).filter(({ name }) => name.startsWith("qqq"));
    planter.markers.push(...unshown.map(({ id }) => id));
  });

  test("are in no frame, snapshot or ping", () => {
    expect(traffic).toContain("The door creaks.");
    expect(traffic).toContain('["ping"');
    expect(found(traffic)).toEqual([]);
  });

  test("are in no reply to any query", async () => {
    const queries = [...PROCEDURE_TYPES].filter(([, type]) => type === "query");
    for (const [client, more] of outsiders) {
      for (const [path] of queries) {
        // A GM's own query takes no `as`, and Vera's call of it is refused.
        if (more.as && (await callByName(vera.client, path, { campaignId })).status === 403)
          continue;
        const reply = await textOf(callByName(client, path, { campaignId, ...more }));
        expect.soft(found(reply), path).toEqual([]);
        if (path === "chronicle.dice") expect(reply).not.toContain("977");
      }
    }
  });

  test("cannot be searched for", async () => {
    const search = (client: Client, more: object, query: string) =>
      textOf(callByName(client, "chronicle.search", { campaignId, query, ...more }));
    expect(found(await search(gm.client, {}, "qqq")).length).toBeGreaterThan(5);
    for (const [client, more] of outsiders) {
      const nothing = await search(client, more, "qqqnothing");
      for (const marker of ["qqq", ...planter.markers]) {
        expect.soft(await search(client, more, marker), marker).toBe(nothing);
      }
    }
  });

  test("are in no page", async () => {
    const viewToken = outsiders.find(([, more]) => more.viewToken)?.[1].viewToken ?? "";
    const pathOf = (page: string) =>
      page
        .replace("[id]", campaignId)
        .replace("[seat]", vera.seatId)
        .replace(/\[.*token\]+/, viewToken);
    expect(found(await textOf(gm.client.fetch(pathOf("/c/[id]"))))).not.toEqual([]);
    for (const [client, more] of outsiders) {
      const pages = more.as ? ["/view/[id]/as/[seat]"] : Object.keys(PAGES);
      for (const page of pages) {
        expect.soft(found(await textOf(client.fetch(pathOf(page)))), page).toEqual([]);
      }
    }
  });

  test("are in no image or download", async () => {
    const campaign = `/api/campaigns/${campaignId}`;
    for (const imageId of planter.imageIds) {
      expect((await gm.client.fetch(`${campaign}/images/${imageId}`)).status).toBe(200);
      for (const [client, more] of outsiders) {
        for (const size of ["full", "thumb"]) {
          const query = new URLSearchParams({ ...more, size });
          expect((await client.fetch(`${campaign}/images/${imageId}?${query}`)).status).toBe(404);
        }
      }
    }
    for (const [client, more] of outsiders.filter(([, { as }]) => !as)) {
      const download = await client.fetch(`${campaign}/export?${new URLSearchParams(more)}`);
      expect([401, 403]).toContain(download.status);
    }
  });

  test("are in no refusal: a hidden character's id is answered as an unknown one is", async () => {
    const { commands } = rulesetOf(ruleset);
    const types = [...commands.values()]
      .filter(({ who }) => who === "player")
      .map(({ type }) => type);
    const test = ruleset === "zone" ? "agility" : { attribute: "agility" };
    const probes = (id: string) => [
      ...types.map((type) => ({ type, characterId: id })),
      { type: "check.roll", characterId: id, test },
      { type: "check.roll", characterId: herosId, test, opponent: { characterId: id, test } },
      { type: "attack.strike", characterId: herosId, targetId: id },
      { type: "dying.aid", characterId: herosId, patientId: id },
      { type: "wound.treat", characterId: herosId, patientId: id, woundId: "any" },
      { type: "post.write", characterId: id, text: "I am them." },
    ];
    const answers = async (id: string) => {
      const texts: string[] = [];
      for (const command of probes(id)) {
        const input = { campaignId, key: "probe", command };
        texts.push(await textOf(callByName(vera.client, "table.command", input)));
      }
      return texts;
    };
    const unknown = await answers("nobody");
    for (const id of planter.hiddenIds) expect(await answers(id)).toEqual(unknown);
  });
});

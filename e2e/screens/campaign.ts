import type { RulesetId } from "@/rules/registry";
import { registerGm, seatAt, type Seat } from "../support/seats";
import { live } from "../support/table-page";
import { addPlayer, firstOf, long, newTable, onTab, type Player } from "./scene";
import type { Leg, Tour } from "./tour";

/** The demo, an evening old, with some of everything that the core keeps. */
async function playedIn(tour: Tour, ruleset: RulesetId): Promise<{ gm: Seat; zoya: Player }> {
  await tour.dice(3);
  const client = await registerGm(tour.server, { name: long("Marina") });
  const demo = await client.api.campaign.createDemo.mutate({ ruleset, locale: tour.locale });
  const gm = await seatAt(client, demo.id);
  const zoya = await addPlayer(gm, "Zoya");
  await gm.command({ type: "evening.start", title: long("Fog") });
  const post = { text: "*Hush.*", aside: "Hi", note: "Psst", rolls: ["4d6kh3>=9"] };
  await zoya.seat.command({ type: "post.write", characterId: zoya.id, ...post });
  await zoya.seat.command({ type: "dice.roll", expression: "3d6+2" });
  await gm.command({ type: "chat.say", text: "Behind you", audience: [zoya.seat.seatId] });
  await gm.command({ type: "handout.save", title: long("Letter"), text: "**Burn** this." });
  await gm.command({ type: "handout.show", handoutId: (await firstOf(gm, "handout")).id });
  await gm.command({ type: "note.set", subject: zoya.id, text: "Owes a favour" });
  const eveningId = (await firstOf(gm, "evening")).id;
  await gm.command({ type: "evening.end", eveningId });
  await gm.command({ type: "evening.recap", eveningId, text: "They **got away**." });
  await gm.command({ type: "post.await", characterIds: [zoya.id] });
  return { gm, zoya };
}

export function gmTable(ruleset: RulesetId): Leg {
  return {
    name: `${ruleset} GM`,
    ruleset,
    async run(tour) {
      const { gm } = await playedIn(tour, ruleset);
      await tour.explore(await tour.open("phone", gm), "phone");
      await tour.explore(await tour.open("desk", gm), "desk");
    },
  };
}

export function playerTable(ruleset: RulesetId): Leg {
  return {
    name: `${ruleset} player`,
    ruleset,
    async run(tour) {
      const { gm, zoya } = await playedIn(tour, ruleset);
      await tour.explore(await tour.open("phone", zoya.seat), "phone");
      await tour.explore(await tour.open("phone", await gm.seatGuest("Asya")), "newcomer");

      const { token } = await gm.api.table.shareView.mutate({ campaignId: gm.campaignId });
      const screen = await tour.open("desk");
      await screen.goto(`/view/${gm.campaignId}/${token}`);
      await tour.stop(await live(screen), "table view");
    },
  };
}

export function pages(ruleset: RulesetId): Leg {
  return {
    name: `${ruleset} pages`,
    ruleset,
    async run(tour) {
      const { gm } = await playedIn(tour, ruleset);
      const page = await tour.open("phone", gm);
      const [table] = (await gm.api.rules.forms.query({ campaignId: gm.campaignId })).tables;
      for (const name of ["prep", "chronicle", "rules", "rules#settings"]) {
        await page.goto(`/c/${gm.campaignId}/${name}`);
        await tour.explore(await live(page), name);
      }
      await page.goto(`/c/${gm.campaignId}/rules#table-${table?.name}`);
      await tour.explore(page, "a rule table");
    },
  };
}

export const emptyCampaign: Leg = {
  name: "empty campaign",
  async run(tour) {
    const gm = await newTable(tour, "aquarius");
    const page = await tour.open("phone", gm);
    for (const index of [0, 1, 2]) await tour.stop(await onTab(page, index), `tab ${index + 1}`);
    for (const name of ["prep", "chronicle"]) {
      await page.goto(`/c/${gm.campaignId}/${name}`);
      await tour.explore(await live(page), name);
    }
    const asya = await addPlayer(gm, "Asya");
    await page.goto(`/view/${gm.campaignId}/as/${asya.seat.seatId}`);
    await tour.stop(await live(page), "as a player sees it");
    await gm.api.seat.setRole.mutate({
      campaignId: gm.campaignId,
      seatId: asya.seat.seatId,
      role: "spectator",
    });
    await tour.stop(await tour.open("phone", asya.seat), "a spectator");
  },
};

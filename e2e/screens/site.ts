import { expect } from "@playwright/test";
import { Client } from "../support/client";
import { openTable, PASSWORD } from "../support/seats";
import { addPlayer, long, newTable } from "./scene";
import type { Leg } from "./tour";

export const doors: Leg = {
  name: "doors",
  async run(tour) {
    const gm = await newTable(tour, "aquarius");
    const { campaignId } = gm;
    const invite = await gm.api.invite.create.mutate({ campaignId });
    const guarded = await gm.api.invite.create.mutate({ campaignId, needsApproval: true });
    const device = await gm.api.account.linkDevice.mutate();
    const page = await tour.open("phone");
    for (const [name, path] of Object.entries({
      "sign-in": "/sign-in",
      register: "/register",
      "another device": new URL(device.url).pathname,
      "a dead link": "/join/none",
      "no seat": `/c/${campaignId}`,
      "not found": "/no-such-page",
      join: `/join/${invite.token}`,
      "ask to join": `/join/${guarded.token}`,
    })) {
      await page.goto(path);
      await tour.explore(page, name);
    }

    await page.getByRole("textbox").fill(long("Asya"));
    await page.keyboard.press("Enter");
    await expect(page).toHaveURL(`/c/${campaignId}`);
    await tour.stop(page, "awaiting approval");
    await tour.stop(await tour.open("desk", gm), "someone knocks");
    for (const path of ["/", "/account"]) {
      await page.goto(path);
      await tour.explore(page, `a guest's ${path.slice(1) || "home"}`);
    }
  },
};

export const home: Leg = {
  name: "home",
  async run(tour) {
    const { ownerPath = "" } = tour.server;
    const stranger = await tour.open("phone");
    await stranger.goto(ownerPath);
    await tour.stop(stranger, "first start");

    const owner = new Client(tour.server);
    const credentials = { login: "owner", password: PASSWORD };
    const token = ownerPath.split("/").at(-1);
    await owner.api.account.register.mutate({ ...credentials, name: long("Marina"), token });
    await owner.signIn("password", credentials);
    const page = await tour.open("phone", owner);
    await tour.explore(page, "no campaigns");

    const gm = await openTable(owner, "zone", long("Cordon"));
    for (const name of "ABCDEF") await addPlayer(gm, name);
    const { campaignId } = await openTable(owner, "aquarius");
    await owner.api.campaign.archive.mutate({ campaignId });
    await page.reload();
    await tour.explore(page, "campaigns");
    await page.goto("/account");
    await tour.explore(page, "account");
    await page.goto(`/c/${campaignId}`);
    await tour.stop(page, "archived");

    await page.goto(`/c/${gm.campaignId}`);
    await tour.stop(page, "a crowd");
    // As in a browser that is too old for the table's screens.
    await page.addInitScript("delete window.ResizeObserver");
    await page.reload();
    await expect(page.locator("[data-link]")).toHaveCount(0);
    await tour.stop(page, "broken");
    const { faults } = tour.screens;
    faults.splice(0, Infinity, ...faults.filter((fault) => !/ResizeObserver/.test(fault)));
  },
};

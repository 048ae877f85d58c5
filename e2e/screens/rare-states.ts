import { expect } from "@playwright/test";
import { Messages } from "@/server/messages";
import { button, live } from "../support/table-page";
import { addPlayer, firstOf, newTable, onTab } from "./scene";
import type { Leg } from "./tour";

const SPREADSHEET = "Name\tDamage\tMagazine\tPrice\nAK-47\t9\t";

/** What no press leads to: it takes typing, a failure, or a link made for one person. */
export const rareStates: Leg = {
  name: "rare states",
  async run(tour) {
    const gm = await newTable(tour, "aquarius");
    const { campaignId } = gm;
    const asya = await addPlayer(gm, "Asya");
    const phone = await tour.open("phone", asya.seat);

    const composer = (await onTab(phone, 4)).getByRole("textbox");
    await composer.fill("/r 3d6>=10");
    await tour.stop(phone, "odds of typed dice");
    await composer.fill("/r 3d6+");
    await tour.stop(phone, "a mistake in typed dice");
    await phone.context().setOffline(true);
    await composer.fill("Hello?");
    await composer.press("Enter");
    await expect(phone.locator("[data-link=live]")).toHaveCount(0);
    await tour.stop(phone, "offline");
    await phone.context().setOffline(false);
    await live(phone);

    const { seatId } = asya.seat;
    const { token } = await gm.api.invite.create.mutate({ campaignId, seatId });
    const newPhone = await tour.open("phone");
    await newPhone.goto(`/join/${token}`);
    await tour.stop(newPhone, "taking a seat back");
    await newPhone.goto(`/back/${campaignId}`);
    await tour.stop(newPhone, "saying who one is");
    await newPhone.getByRole("textbox").fill("Somebody");
    await newPhone.keyboard.press("Enter");
    await expect(newPhone.getByText(/^\d{4}$/)).toBeVisible();
    await tour.stop(newPhone, "knocking");
    await tour.stop(await tour.open("phone", gm), "someone knocks");
    await gm.command({ type: "seat.decline", knockId: (await firstOf(gm, "knock")).id });
    await phone.goto(`/join/${token}`);
    await tour.stop(phone, "one's own seat");
    await phone.goto(tour.server.ownerPath ?? "");
    await tour.stop(phone, "a guest with a GM's link");
    await phone.goto(`/c/${campaignId}`);
    await live(phone);
    await gm.api.seat.remove.mutate({ campaignId, seatId });
    await expect(phone.getByRole("tab")).toHaveCount(0);
    await tour.stop(phone, "removed");

    await gm.command({ type: "evening.start" });
    await gm.command({ type: "dice.roll", expression: "3d6" });
    await gm.command({ type: "evening.end", eveningId: (await firstOf(gm, "evening")).id });
    const desk = await tour.open("desk", gm);
    await desk.goto(`/c/${campaignId}/chronicle`);
    await tour.explore(await live(desk), "an evening with no recap");
    await desk.getByRole("searchbox").fill("nothing of the kind");
    await tour.stop(desk, "a search that finds nothing");

    await desk.goto(`/c/${campaignId}/rules#table-weapons`);
    await button(
      await live(desk),
      new Messages().format(tour.locale, "houseRules.import") ?? "",
    ).click();
    const paste = desk.getByRole("dialog").getByRole("textbox");
    await paste.fill(`${SPREADSHEET}many\t900`);
    await expect(desk.getByRole("dialog").getByRole("alert")).toBeVisible();
    await tour.stop(desk, "a faulty spreadsheet");
    await paste.fill(`${SPREADSHEET}30\t900`);
    await expect(desk.getByRole("dialog")).toContainText("8 → 9");
    await tour.stop(desk, "a spreadsheet's changes");
  },
};

import { expect, openTable, test } from "./support/fixtures";
import { seatPlayer } from "./support/players";
import { button, live } from "./support/table-page";

test("the GM sees a wait's age, nudges, and sets a time limit that skips a post", async ({
  server,
  screens,
}) => {
  const gm = await openTable(server, "zone");
  const vera = await seatPlayer(gm, "Vera", "tracker");
  await gm.command({ type: "post.await", characterIds: [vera.id] });
  const [desk, phone] = [await live(screens.desk(gm)), await live(screens.phone(vera.seat))];
  const waiting = desk.getByRole("list", { name: "Waiting" });
  await expect(waiting).toContainText(/Waiting for Vera to post · (just now|\d+ min)/);
  await expect(phone).toHaveTitle(/^\(1\)/);

  await button(desk, "Nudge Vera").click();
  await expect(phone.getByText("The GM is waiting for you").first()).toBeVisible();

  await button(desk, "More").click();
  await desk.getByRole("menuitem", { name: "Time limit" }).click();
  await expect(desk.getByRole("radio", { name: "No limit" })).toBeChecked();
  await desk.getByRole("radio", { name: "2 days" }).check();
  await button(desk, "Save").click();
  await expect(waiting).toContainText("until");
  await expect(phone.getByText("The GM is waiting for you · until")).toBeVisible();

  await gm.command({ type: "wait.limit", seconds: 1 });
  await expect(phone.getByText("Your time is running out").first()).toBeVisible();
  await expect(desk.getByRole("log")).toContainText("Time ran out for Vera: the post is skipped");
  await expect(waiting).toContainText("everyone has posted");
  await expect(phone).not.toHaveTitle(/^\(/);
});

import type { Locator, Page } from "@playwright/test";
import type { Seat } from "./seats";
import { choose } from "./table-page";

export function logEntries(page: Page): Locator {
  return page.getByRole("log").getByRole("article");
}

/** Opens one of the GM's tools under "More", and gives its dialog. */
export async function moreTool(page: Page, name: string): Promise<Locator> {
  await choose(page, name, "More");
  return page.getByRole("dialog", { name });
}

/** The id of the character of that name, as this seat sees it. */
export async function characterId(seat: Seat, name: string): Promise<string> {
  const { records } = await seat.snapshot();
  const found = records.find(
    ({ kind, view }) => kind === "character" && Reflect.get(Object(view), "name") === name,
  );
  if (!found) throw new Error(`This seat sees no character named ${name}`);
  return found.id;
}

/** Seats a guest, with a ready-made character under the guest's own name. */
export async function seatPlayer(
  gm: Seat,
  name: string,
  templateId?: string,
): Promise<{ seat: Seat; id: string }> {
  const seat = await gm.seatGuest(name);
  const [first] = await seat.api.table.templates.query({ campaignId: seat.campaignId });
  await seat.command({ type: "character.take", templateId: templateId ?? first?.id, name });
  return { seat, id: await characterId(seat, name) };
}

import type { Page } from "@playwright/test";
import { LIMITS } from "@/rules/core/limits";
import type { RulesetId } from "@/rules/registry";
import { viewsOf, type Shown } from "../support/aquarius-play";
import { characterId, seatPlayer } from "../support/players";
import { openTable, registerGm, type Seat } from "../support/seats";
import type { Tour } from "./tour";

export interface Player {
  seat: Seat;
  id: string;
}

/** As long as a name may be. */
export function long(name: string): string {
  const tail = "Константинопольская-Преображенская of Llanfairpwllgwyngyll-under-Wychwood-on-Sea";
  return `${name} ${tail}`.slice(0, LIMITS.name);
}

export async function newTable(tour: Tour, ruleset: RulesetId): Promise<Seat> {
  await tour.dice(3);
  const client = await registerGm(tour.server, { name: long("Marina") });
  return openTable(client, ruleset, long("Night Shift"));
}

export function addPlayer(gm: Seat, name: string, templateId?: string): Promise<Player> {
  return seatPlayer(gm, long(name), templateId);
}

export async function addFoe(gm: Seat, templateId: string): Promise<string> {
  const name = long(templateId);
  await gm.command({ type: "character.add", templateId, name });
  return characterId(gm, name);
}

/** The seat's view of the first record of a kind, or of the one with this id. */
export async function firstOf(seat: Seat, kind: string, id?: string): Promise<Shown> {
  const found = (await viewsOf(seat, kind)).find((view) => id === undefined || view.id === id);
  if (!found) throw new Error(`This seat sees no ${kind}`);
  return found;
}

/** Answers the oldest prompt, or takes its default. */
export async function answer(gm: Seat, given?: unknown): Promise<void> {
  const { id: promptId } = await firstOf(gm, "prompt");
  if (given === undefined) await gm.command({ type: "prompt.default", promptId });
  else await gm.command({ type: "prompt.answer", promptId, answer: given });
}

export async function takeDefaults(gm: Seat, until?: string): Promise<void> {
  for (;;) {
    const open = await viewsOf(gm, "prompt");
    if (open.length === 0 || open.some(({ kind }) => kind === until)) return;
    await answer(gm);
  }
}

export async function onTab(page: Page, index: number): Promise<Page> {
  await page.getByRole("tab").nth(index).click();
  return page;
}

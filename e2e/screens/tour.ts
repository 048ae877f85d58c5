import path from "node:path";
import { expect, type Page } from "@playwright/test";
import type { RulesetId } from "@/rules/registry";
import type { Client } from "../support/client";
import { hydrated, type Locale, type Screens } from "../support/screens";
import { Seat } from "../support/seats";
import type { TestServer } from "../support/server";
import { live } from "../support/table-page";
import { audit } from "./audit";
import { photograph } from "./photograph";
import { settlerOf } from "./settle";
import { survey, type Survey } from "./survey";
import { Walk } from "./walk";

/** One part of the tour, which sets its own scene. */
export interface Leg {
  name: string;
  ruleset?: RulesetId;
  /** The prompts that it must bring onto a screen. */
  prompts?: string[];
  run: (tour: Tour) => Promise<void>;
}

const PICTURES = process.env.TOUR_PICTURES;

// Kept from leg to leg, so that a later one spends its time only on what is new.
const sights = new Set<string>();
const walks = new Map<RulesetId | undefined, Walk>();

/** Stops at screens, to audit them or, if a folder is named, to photograph them. */
export class Tour {
  readonly locale: Locale = process.env.TOUR_LANGUAGE === "ru" ? "ru" : "en";
  private stops = 0;
  readonly promptsShown = new Set<string>();
  private readonly walk: Walk;
  private readonly settlers = new Map<Page, () => Promise<void>>();

  constructor(
    readonly server: TestServer,
    readonly screens: Screens,
    private readonly leg: Leg,
  ) {
    this.walk = walks.get(leg.ruleset) ?? new Walk();
    walks.set(leg.ruleset, this.walk);
  }

  async open(device: "desk" | "phone", who?: Seat | Client): Promise<Page> {
    const page = await this.screens[device](who, this.locale);
    this.settlers.set(page, settlerOf(page));
    return who instanceof Seat ? live(page) : page;
  }

  /** From now on, every die that is not among `first` shows this face. */
  async dice(face: number, first: number[] = []): Promise<void> {
    await this.server.dice.clear();
    await this.server.dice.next(first, Array<number>(2000).fill(face));
  }

  async stop(page: Page, name: string): Promise<void> {
    await hydrated(page);
    await this.settle(page);
    await this.stopAt(page, await survey(page), name);
  }

  /** Stops here, and at every new screen that pressing this one's controls leads to. */
  explore(page: Page, name: string): Promise<void> {
    this.walk.forgetWays();
    return this.walkFrom(page, name);
  }

  /** Explores the screen of a prompt that has just been asked. */
  async prompt(page: Page, kind: string): Promise<void> {
    const screen = page.locator(`:has(> [data-prompt=${kind}])`).first();
    await expect(screen).toBeVisible();
    await screen.scrollIntoViewIfNeeded();
    this.promptsShown.add(kind);
    await this.walkFrom(page, kind);
  }

  private async walkFrom(page: Page, name: string): Promise<void> {
    await this.stop(page, name);
    const tabs = page.getByRole("tab");
    const shown = await tabs.evaluateAll((all) =>
      all.findIndex((it) => it.ariaSelected === "true"),
    );
    await this.walk.through(page, {
      settle: () => this.settle(page),
      look: async (seen, { label }) => {
        if (seen.sights.every((sight) => sights.has(sight))) return;
        await this.stopAt(page, seen, `${name}: ${label.slice(0, 40)}`);
      },
    });
    if (shown >= 0) await tabs.nth(shown).click();
  }

  private async settle(page: Page): Promise<void> {
    await this.settlers.get(page)?.();
  }

  private async stopAt(page: Page, seen: Survey, name: string): Promise<void> {
    for (const sight of seen.sights) sights.add(sight);
    this.stops++;
    if (PICTURES === undefined) {
      expect.soft(await audit(page, seen.layer), name).toEqual([]);
      return;
    }
    const number = String(this.stops).padStart(3, "0");
    const stem = `${this.leg.name} ${number} ${name}`.replaceAll(/[^\p{L}\d]+/gu, "-");
    await photograph(page, path.join(PICTURES, stem));
  }
}

import type { Page, Route } from "@playwright/test";
import { judgeCommands } from "../support/socket-commands";
import { press, survey, type Control, type Survey } from "./survey";

/** These only make a link, which their dialog then shows. */
const HARMLESS = /invite\.(create|offer)|table\.shareView|account\.(linkDevice|inviteGm)/;
const CALLS = /\/api\/(trpc|auth)\//;
const data = { httpStatus: 409, refusal: { code: "gm-only", params: {} } };
const REFUSED = { error: { message: "", code: -32009, data } };

function refuseChanges(route: Route): Promise<void> {
  const request = route.request();
  if (request.method() === "GET" || HARMLESS.test(request.url())) return route.continue();
  return route.fulfill({ status: 409, json: REFUSED });
}

interface Walker {
  settle: () => Promise<void>;
  /** Called after every press. */
  look: (seen: Survey, pressed: Control) => Promise<void>;
}

/**
 * Presses every control that it has not met before, and every one that those bring up. Commands
 * are refused meanwhile, so the game stays as it is. It knows no screen by name, and so finds new
 * ones by itself.
 */
export class Walk {
  /** The controls that each pressed one brought up. */
  private readonly leadsTo = new Map<string, string[]>();
  /** What came up on this page. Whatever else is still unpressed is out of reach from here. */
  private readonly met = new Set<string>();
  private readonly ways = new Set<string>();

  /** The game has moved on, so the tabs and the menus are worth another look. */
  forgetWays(): void {
    for (const key of this.ways) this.leadsTo.delete(key);
  }

  async through(page: Page, { settle, look }: Walker): Promise<void> {
    const { pathname } = new URL(page.url());
    await page.route(CALLS, refuseChanges);
    await judgeCommands(page, () => REFUSED);
    const retraced = new Set<string>();
    let here = await survey(page);
    let brought: string[] = [];
    this.met.clear();
    for (;;) {
      const control = this.next(here, brought, retraced);
      if (!control && here.layer === "html") break;
      if (control) await press(page, here, control);
      else await page.keyboard.press("Escape");
      await settle();
      if (new URL(page.url()).pathname !== pathname) {
        await page.goBack();
        await settle();
      }

      const before = here;
      here = await survey(page);
      brought = broughtUp(before, here);
      for (const key of brought) this.met.add(key);
      if (!control) continue;
      if (control.isWay) this.ways.add(control.key);
      if (this.leadsTo.has(control.key)) retraced.add(control.key);
      else {
        for (const key of retraced) if (this.behind(key).has(control.key)) retraced.delete(key);
        this.leadsTo.set(control.key, brought);
      }
      await look(here, control);
    }
    await page.unroute(CALLS, refuseChanges);
    await judgeCommands(page, () => "pass");
  }

  /** What has just come up goes first, since the next press may take it away. */
  private next(
    { controls }: Survey,
    brought: string[],
    retraced: Set<string>,
  ): Control | undefined {
    const fresh = controls.filter(({ key }) => !this.leadsTo.has(key));
    return (
      fresh.find(({ key }) => brought.includes(key)) ??
      fresh[0] ??
      controls.find(({ key }) => !retraced.has(key) && this.isUnfinished(key))
    );
  }

  /** All that lies behind a control, however many presses away. */
  private behind(key: string): Set<string> {
    const found = new Set(this.leadsTo.get(key));
    for (const each of found) for (const next of this.leadsTo.get(each) ?? []) found.add(next);
    return found;
  }

  private isUnfinished(key: string): boolean {
    return [...this.behind(key)].some((each) => this.met.has(each) && !this.leadsTo.has(each));
  }
}

/** What closing a layer uncovers was there all along. */
function broughtUp(before: Survey, after: Survey): string[] {
  if (before.layer !== "html" && after.layer === "html") return [];
  const known = new Set(before.controls.map(({ key }) => key));
  return after.controls.map(({ key }) => key).filter((key) => !known.has(key));
}

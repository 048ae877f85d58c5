import type { Page } from "@playwright/test";
import axeCore from "axe-core";
import type { Layer } from "./survey";

/** The page's own copy, put there once and not for every run. */
declare const axe: typeof axeCore;

/** Nothing but colour differs between the themes. */
const COLOUR_RULES = ["color-contrast", "link-in-text-block"];

function seriousFindings(page: Page, layer: Layer, rules?: string[]): Promise<string[]> {
  return page.evaluate(
    async ([selector, runOnly]) => {
      const top = [...document.querySelectorAll(selector)].at(-1) ?? document;
      const { violations } = await axe.run(top, { runOnly, resultTypes: ["violations"] });
      return violations
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .flatMap(({ id, nodes }) =>
          nodes.map(({ html, any }) => `${id}: ${html.slice(0, 200)} ${any[0]?.message ?? ""}`),
        );
    },
    [layer, rules] as const,
  );
}

/** A wide table may ask to scroll sideways. A page, a pane or a dialog may not. */
function sidewaysScrollers(page: Page): Promise<string[]> {
  return page.evaluate(() =>
    [...document.querySelectorAll("html, body :not(input, textarea, .overflow-x-auto)")]
      .filter((element) => element.scrollWidth > element.clientWidth + 1)
      .filter(
        (element) => element.matches("html") || getComputedStyle(element).overflowX === "auto",
      )
      .map((element) => `scrolls sideways: ${element.outerHTML.slice(0, 200)}`),
  );
}

/** What is seriously wrong with the top layer, in either theme. */
export async function audit(page: Page, layer: Layer): Promise<string[]> {
  if (await page.evaluate(() => !("axe" in window))) await page.evaluate(axeCore.source);
  const dark = [...(await sidewaysScrollers(page)), ...(await seriousFindings(page, layer))];
  await page.emulateMedia({ colorScheme: "light" });
  const light = await seriousFindings(page, layer, COLOUR_RULES);
  await page.emulateMedia({ colorScheme: "dark" });
  return [...dark, ...light.map((finding) => `in the light theme, ${finding}`)];
}

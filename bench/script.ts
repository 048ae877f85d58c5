import { chromium } from "@playwright/test";
import { SCRIPT_BUDGET, weighPhone } from "@/e2e/support/phone-script";
import { Screens } from "@/e2e/support/screens";
import { openTable } from "@/e2e/support/seats";
import config from "@/playwright.config";
import { RULESET_IDS } from "@/rules/registry";
import { atMost, type Row } from "./figures";
import type { Rig } from "./rig";

/** The script that a phone loads. It is the same on either database, so it is weighed once. */
export async function script(rig: Rig): Promise<Row[]> {
  if (rig.database !== "postgres") return [];
  const server = await rig.server();
  const browser = await chromium.launch(config.use?.launchOptions);
  const rows: Row[] = [];
  try {
    for (const ruleset of RULESET_IDS) {
      const phone = await new Screens(browser, server).phone();
      const { bytes, needless } = await weighPhone(
        phone,
        await openTable(server, ruleset),
        ruleset,
      );
      const weights = new Map(Object.entries(bytes));
      for (const [stage, most] of Object.entries(SCRIPT_BUDGET)) {
        const weight = weights.get(stage) ?? NaN;
        rows.push({
          measure: `A phone's script in ${ruleset}, ${stage}`,
          figure: `${(weight / 1000).toFixed(1)} KB gzipped`,
          target: atMost(weight, most, `${most / 1000} KB`),
        });
      }
      rows.push({
        measure: "GM screens, other games and other languages in it",
        figure: needless.join(", ") || "none",
        target: { text: "none", met: needless.length === 0 },
      });
    }
  } finally {
    await browser.close();
  }
  return rows;
}

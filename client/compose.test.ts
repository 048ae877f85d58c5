import { expect, test } from "vitest";
import { RULESET_IDS } from "@/rules/registry";
import { COMMON_LINEUP, slotsOf } from "./compose";

const screensOf = async (id) => (await import(`./games/${id}/slots.ts`)).screens;

test.each(RULESET_IDS)("the lineups of %s name only parts that exist, once each", async (id) => {
  const screens = await screensOf(id);
  const slots = slotsOf(screens);
  for (const lineup of [COMMON_LINEUP, screens.lineup]) {
    for (const [slot, ids] of Object.entries(lineup)) {
      const parts = slots[slot].map((part) => part.id);
      expect(new Set(parts).size, slot).toBe(parts.length);
      expect(parts, slot).toEqual(expect.arrayContaining([...ids]));
    }
  }
});

test("a game's lineup places its parts among the common ones, and the rest follow", async () => {
  const { scene } = slotsOf(await screensOf("zone"));
  const ids = scene.map(({ id }) => id);
  expect(ids.indexOf("gm-turn")).toBeLessThan(ids.indexOf("map"));
  expect(ids.indexOf("map")).toBeLessThan(ids.indexOf("fight"));
  expect(ids.slice(ids.indexOf("handouts") + 1)).toContain("encounter-notes");
});

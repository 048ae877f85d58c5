import sharp from "sharp";
import { expect, test } from "vitest";
import { apart } from "@/rules/core/map/geometry";
import { linksIn } from "@/rules/core/pages/links";
import { pages } from "@/rules/core/pages/page";
import { bookmarks } from "@/rules/core/pages/playing";
import { targetsOf, thingsIn } from "@/rules/core/pages/targets";
import { ANY_GM } from "@/rules/core/viewer";
import { RULESETS } from "@/rules/registry";
import { Game } from "@/rules/testing/game";
import { writtenClues } from "@/server/pages/reading";
import { DEMO_MAP } from "./demo";

const DEMOS = Object.values(RULESETS).flatMap((ruleset) =>
  ["en", "ru"].map((locale) => ({ ruleset, locale })),
);

test.each(DEMOS)("the $ruleset.id demo in $locale plays from its pages", ({ ruleset, locale }) => {
  const game = new Game(ruleset);
  const { gm, reader } = game;
  const vera = game.seat("Vera");
  game.commit(ANY_GM, { type: "demo.build", locale, imageId: "plan", width: 1600, height: 1000 });

  const resolve = targetsOf(gm.view);
  const reached = new Set([reader.get(pages, reader.all(bookmarks)[0].pageId)]);
  const offered = new Set();
  for (const { text, path } of reached) {
    for (const { target } of linksIn(text)) {
      const { page, thing } = resolve(target, path) ?? {};
      expect(page, target).toBeDefined();
      reached.add(reader.get(pages, page.id));
      offered.add(thing?.id);
    }
  }
  expect(reached.size).toBe(reader.all(pages).length);
  expect(thingsIn(gm.view).filter(({ id }) => !offered.has(id))).toMatchObject([{ sort: "map" }]);

  const stock = gm.view.all("stash").flatMap(({ items }) => items);
  const carried = gm.view.all("character").flatMap(({ npc, sheet }) => (npc ? sheet.items : []));
  expect(carried.filter(({ secret }) => secret)).not.toEqual([]);
  for (const { name, price } of stock)
    expect([...reached].map(({ text }) => text).join()).toContain(`| ${name} | ${price} |`);

  const clues = writtenClues(reader);
  expect(clues).toHaveLength(10);
  expect(clues.filter(({ text }) => text === "")).toEqual([]);
  for (const { title } of clues) expect(vera.traffic).not.toContain(title);

  for (const { id } of gm.view.all("handout")) gm.send({ type: "handout.show", handoutId: id });
  expect(vera.view.all("handout")).toHaveLength(2);
  expect(vera.traffic).not.toContain("%%");
});

test("the Aquarius demo's singers kneel round the ring, wherever the party stands", () => {
  const game = new Game(RULESETS.aquarius, { seed: 1 });
  const { gm } = game;
  game.commit(ANY_GM, { type: "demo.build", locale: "en", imageId: "plan", ...DEMO_MAP });
  const before = new Set(gm.view.all("token").map(({ id }) => id));
  const { id } = gm.view.all("encounter").find(({ name }) => name === "The circle");
  gm.send({ type: "encounter.start", encounterId: id });
  const fromRing = gm.view
    .all("token")
    .filter((token) => !before.has(token.id))
    .map((token) => apart(token, { x: 1330, y: 360 }));
  expect(fromRing).toHaveLength(4);
  expect(fromRing.filter((pixels) => pixels < 150)).toHaveLength(3);
});

test.each(Object.keys(RULESETS))("the %s demo's map is of the size that is stored", async (id) => {
  expect(await sharp(`public/demo/${id}.webp`).metadata()).toMatchObject(DEMO_MAP);
});

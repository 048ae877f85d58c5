import { readdirSync, readFileSync } from "node:fs";
import ts from "typescript";
import { describe, expect, test } from "vitest";
import { LOCALES } from "@/rules/core/localized";
import { RULESETS } from "@/rules/registry";
import { Game } from "@/rules/testing/game";
import { slotsOf } from "./compose";
import { figuresOf, filled } from "@/client/features/rulebook/filling";

const rulesOf = (book) => book.chapters.flatMap(({ rules }) => rules);
async function load(id, locale) {
  const { screens } = await import(`./games/${id}/slots.ts`);
  return (await slotsOf(screens).rulebook[locale]()).book;
}

function sources(id, wanted) {
  return [`rules/${id}`, `client/games/${id}`].flatMap((root) =>
    readdirSync(root, { recursive: true, encoding: "utf8" })
      .filter((file) => /\.tsx?$/.test(file) && wanted(file))
      .map((file) =>
        ts.createSourceFile(file, readFileSync(`${root}/${file}`, "utf8"), ts.ScriptTarget.Latest),
      ),
  );
}

function literalsOf(node) {
  if (!node) return [];
  if (ts.isStringLiteral(node)) return [node.text];
  return ts.isConditionalExpression(node)
    ? [node.whenTrue, node.whenFalse].flatMap(literalsOf)
    : [];
}

/** A modifier names its rule in a `rule` field or prop, or as the last argument of its maker. */
function rulesNamedIn(node) {
  const named = [];
  if ((ts.isPropertyAssignment(node) || ts.isJsxAttribute(node)) && node.name.text === "rule") {
    named.push(...literalsOf(node.initializer));
  }
  if (ts.isCallExpression(node) && ["base", "modifier"].includes(node.expression.text)) {
    named.push(...literalsOf(node.arguments[2]));
  }
  node.forEachChild((child) => void named.push(...rulesNamedIn(child)));
  return named;
}

describe.each(Object.values(RULESETS))("the rulebook of $id", (ruleset) => {
  test.each(LOCALES)(
    "every rule that a modifier, table, setting or test names has its %s section",
    async (locale) => {
      const sections = rulesOf(await load(ruleset.id, locale)).map(({ id }) => id);
      const byModifiers = sources(ruleset.id, (file) => !/\.test\./.test(file)).flatMap(
        rulesNamedIn,
      );
      const byTests = sources(ruleset.id, (file) => /\.test\./.test(file)).flatMap(({ text }) =>
        [...text.matchAll(/(?:describe|test)\(\s*"\[([a-z-]+)\]/g)].map(([, id]) => id),
      );
      const named = new Set([
        ...byModifiers,
        ...byTests,
        ...ruleset.ruleTables.map(({ rule }) => rule),
        ...ruleset.settings.flatMap(({ rules }) => Object.values(rules)),
      ]);

      expect(byModifiers).toContain("burst");
      expect([...named].filter((id) => !sections.includes(id))).toEqual([]);
      expect(new Set(sections).size).toBe(sections.length);
    },
  );

  test("both languages have the same rules, and mark the same ones as house defaults", async () => {
    const outline = (book) => rulesOf(book).map((rule) => [rule.id, ...Object.keys(rule)]);
    expect(outline(await load(ruleset.id, "ru"))).toEqual(outline(await load(ruleset.id, "en")));
  });

  test.each(LOCALES)("every blank of the %s text is filled from the settings", async (locale) => {
    const figures = figuresOf(new Game(ruleset).gm.view, ruleset.settings);
    const { opening, chapters } = filled(await load(ruleset.id, locale), locale, figures);
    const texts = [...opening, ...rulesOf({ chapters }).flatMap(Object.values)];
    expect(texts.filter((text) => /[{}]/.test(text ?? ""))).toEqual([]);
  });
});

test("a changed setting changes the text", async () => {
  const { gm } = new Game(RULESETS.zone);
  gm.send({
    type: "settings.update",
    name: "fights",
    values: { lowestHit: 12, burstPenalty: "flat" },
  });
  const rules = rulesOf(
    filled(await load("zone", "en"), "en", figuresOf(gm.view, RULESETS.zone.settings)),
  );
  const houseOf = (rule) => rules.find(({ id }) => id === rule).house;
  expect(houseOf("defence")).toContain("with no defence, 12 is all it needs");
  expect(houseOf("burst")).toContain("does not build up");
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { aliasesOf, frontMatterOf } from "./front-matter";
import { linksIn, resolverOf } from "./links";
import { relinker } from "./renaming";
import { forPlayers } from "./secrets";

test("links are read in every spelling, but not in code or to other sites", () => {
  const text = [
    "[[Pier]] [[Pier#Shed|the shed]] | [[Pier\\|there]] | ![[plan.png|300]]",
    "[back](../Town%20hall.md#Cellar) [site](https://example.org) `[[Code]]`",
    "```",
    "[[Fenced]]",
    "```",
  ].join("\n");
  expect(linksIn(text).map(({ target, heading, words }) => [target, heading, words])).toEqual([
    ["Pier", null, null],
    ["Pier", "Shed", "the shed"],
    ["Pier", null, "there"],
    ["plan.png", null, "300"],
    ["../Town hall.md", "Cellar", "back"],
  ]);
});

test("a link finds the page beside it, then by its name in any case, then by an alias", () => {
  const paths = ["Пирс.md", "Ночь/Пирс.md", "Люди/Пётр Бойко.md"];
  const resolve = resolverOf(
    paths.map((path) => ({ path, aliases: path[0] === "Л" ? ["Боцман"] : [] })),
  );
  const found = (target) => resolve(target, "Ночь/Начало.md")?.path;
  expect(
    ["пирс", "../Пирс.md", "петр бойко".normalize("NFD"), "боцман", "Маяк"].map(found),
  ).toEqual(["Ночь/Пирс.md", "Пирс.md", "Люди/Пётр Бойко.md", "Люди/Пётр Бойко.md", undefined]);
});

test("after any move, every link leads where it led", () => {
  const path = fc
    .tuple(fc.constantFrom("", "a/", "b c/", "a/b/"), fc.constantFrom("One", "Two (2)", "Три"))
    .map(([folder, name]) => `${folder}${name}.md`);
  const moved = fc.uniqueArray(path, { minLength: 3, maxLength: 6 });
  const keeps = fc.property(moved, ([to, ...paths]) => {
    const files = paths.map((each, index) => ({ id: `p${index}`, path: each }));
    const names = paths.flatMap((each) => [each, each.split("/").at(-1)]);
    const text = names.map((name) => `[[${name}#H|w]] [w](<${name}>)`).join(" ");
    const after = files.map((file) => (file.id === "p0" ? { ...file, path: to } : file));
    const ends = (all, index, words) =>
      linksIn(words).map(({ target }) => resolverOf(all)(target, all[index].path)?.id);
    for (const [index, file] of files.entries()) {
      const relinked = relinker(files, new Map([["p0", to]]))({ ...file, text });
      expect(ends(after, index, relinked)).toEqual(ends(files, index, text));
    }
  });
  fc.assert(keeps, { seed: 16 });
});

test("front matter is data, and prose between two rules is not front matter", () => {
  const text = "\uFEFF---\r\ntype: npc\r\naliases:\r\n  - Bosun\r\n  - 'Old Pete'\r\n---\r\nGruff.";
  expect(aliasesOf(text)).toEqual(["Bosun", "Old Pete"]);
  expect(frontMatterOf(text).body).toBe("Gruff.");
  expect(frontMatterOf("---\nA quiet night\n---\nDawn").body).toContain("A quiet night");
});

test.each([
  "---\ntruth: SECRET\n---\nOpen",
  "Open %%SECRET\n\nSECRET%%",
  "Open <!-- SECRET -->",
  "Open %% SECRET, never closed",
  "> [!secret] SECRET\r\n> SECRET\r\nSECRET\r\n\r\nOpen",
  "> Open\n> > [!note]- SECRET\n> > SECRET",
  "- > [!tip]\n  > SECRET\n\nOpen",
  "> %%x%% [!secret]\n%%y%%\n> SECRET\n\nOpen",
  "[[SECRET|Open]] ![[SECRET.png]] [Open](SECRET.md)",
])("a player gets no secret of %j", (text) => {
  expect(forPlayers(text)).toContain("Open");
  expect(forPlayers(text)).not.toContain("SECRET");
});

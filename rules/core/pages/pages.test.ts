import { expect, test } from "vitest";
import { aquarius } from "@/rules/aquarius";
import { Game } from "@/rules/testing/game";
import { refusalOf } from "@/rules/testing/refusal-of";
import { clueOfPage } from "../knowledge/lookup";
import { posts } from "../posts/post";
import { leaned } from "../projection/lean";
import { loadRecords } from "../records/load";
import { Reader } from "../records/reader";
import { projectRecords } from "../projection/records";
import { cluesIn } from "./clues";
import { markId } from "./mark-id";
import { pages } from "./page";
import { pageClues } from "./page-clues";
import { rollFinder } from "./rolls";
import { targetsOf } from "./targets";

function table(files = {}) {
  const game = new Game(aquarius, { seed: 1 });
  const { gm } = game;
  const vera = game.seat("Vera");
  for (const [path, text] of Object.entries(files)) gm.send({ type: "page.save", path, text });
  const page = (name) => game.reader.all(pages).find(({ path }) => path.endsWith(`${name}.md`));
  const save = (name, more) => gm.send({ type: "page.save", pageId: page(name).id, ...more });
  const refusal = (command) => refusalOf(() => gm.send(command));
  return { game, gm, vera, page, save, refusal };
}

test("a player gets nothing of pages, and a GM only their titles", () => {
  const { gm, vera, page } = table({ "Places/Pier": "The bosun did it" });
  gm.send({ type: "page.open", pageId: page("Pier").id });
  expect(gm.view.all("page")).toMatchObject([{ title: "Pier", path: "Places/Pier.md" }]);
  expect(gm.traffic).not.toContain("bosun");
  expect(vera.traffic).not.toMatch(/Pier|bosun|bookmark/);
});

test("an edit that began before another GM's is refused, and the other's stays", () => {
  const { page, save, refusal } = table({ Pier: "One" });
  save("Pier", { text: "Two", revision: 1 });
  const pageId = page("Pier").id;
  expect(refusal({ type: "page.save", pageId, text: "Three", revision: 1 })).toBe("page-changed");
  expect(page("Pier")).toMatchObject({ text: "Two", revision: 2 });
});

test("renaming keeps the links to a page, and those on it", () => {
  const { page, save } = table({ Start: "[[pier#Shed|go]] [go](Pier.md)", Pier: "[up](Start.md)" });
  save("Pier", { path: "Places/Old pier" });
  expect(page("Start").text).toBe("[[Old pier#Shed|go]] [go](Places/Old%20pier.md)");
  expect(page("Old pier").text).toBe("[up](Start.md)");
});

test.each([
  ["PIER", "page-path-taken"],
  ["../Up", "page-path"],
  ["a#b", "page-path"],
])("the name %j is refused", (path, code) => {
  expect(table({ Pier: "" }).refusal({ type: "page.save", path })).toBe(code);
});

test("the notes and handouts of the first release become pages, and read as before", () => {
  const { game, gm } = table();
  const stored = (kind, data) => ({ kind, id: data.id, version: 1, rev: 1, data });
  const note = (subject, text) =>
    stored("note", { id: `gm:${subject}`, subject, seatId: null, text });
  const handout = { id: "h", title: "Letter", text: "Come", imageId: null, audience: "all" };
  const { store } = loadRecords(aquarius, [
    ...game.store.everything(),
    note("page:1", "# The plot\nThickens"),
    note("page:2", "The plot. Thins"),
    note("entry:e", "Remember"),
    stored("handout", { ...handout, unreadBy: [], added: 1, shownAt: 1 }),
  ]);
  const reader = new Reader(aquarius, store);
  const paths = reader.all(pages).map(({ path }) => path);
  expect(paths.sort()).toEqual(["Letter.md", "The plot 2.md", "The plot.md"]);
  const texts = projectRecords(reader, gm.viewer).flatMap(({ view }) => view.text ?? []);
  expect(texts.sort()).toEqual(["# The plot\nThickens", "Come", "Remember", "The plot. Thins"]);
});

test("a lean snapshot has no handout's text, and only the opening of a note", () => {
  const { game, gm } = table();
  gm.send({ type: "handout.save", title: "Letter", text: "Come alone" });
  gm.send({ type: "note.set", subject: "npc", text: `Afraid. ${"So. ".repeat(99)}Guilty` });
  const whole = game.snapshot(gm.viewer);
  expect(JSON.stringify(whole)).toMatch(/Guilty.*Come alone/);
  expect(JSON.stringify(leaned(aquarius, whole))).toContain("Afraid");
  expect(JSON.stringify(leaned(aquarius, whole))).not.toMatch(/Come alone|Guilty/);
});

test("a link leads to an NPC or a handout by name, or through its page after a new name", () => {
  const { gm } = table({ Pier: "" });
  gm.send({ type: "character.add", name: "Bosun", library: true });
  gm.send({ type: "handout.save", title: "Letter", text: "Come" });
  const sortOf = (name) => targetsOf(gm.view)(name, "Pier.md")?.thing?.sort;
  expect(["bosun", "Letter", "Pier"].map(sortOf)).toEqual(["npc", "handout", undefined]);
  const [{ id }] = gm.view.all("character");
  gm.send({ type: "note.set", subject: id, text: "Gruff" });
  gm.send({ type: "character.update", characterId: id, name: "Pete" });
  expect(["Bosun", "Pete"].map(sortOf)).toEqual(["npc", "npc"]);
});

test("what is done from a page is marked, and undo takes the mark back with it", () => {
  const { game, gm, vera, page, refusal } = table({ Pier: "> Fog." });
  const pageId = page("Pier").id;
  const marked = () => gm.view.all("page-mark").map(({ id }) => id);
  gm.send({ type: "page.read", pageId, text: "Fog." });
  expect(vera.latest(posts)).toMatchObject({ text: "Fog.", inCharacter: false });

  const command = { type: "character.add", name: "Bosun" };
  gm.send({ type: "page.play", pageId, key: "bosun", command });
  expect(marked()).toEqual([markId(pageId, "Fog."), markId(pageId, "bosun")]);
  game.undo();
  expect([marked(), gm.view.all("character")]).toEqual([[markId(pageId, "Fog.")], []]);

  const chat = { type: "chat.say", text: "Hello" };
  expect(refusal({ type: "page.play", pageId, key: "", command: chat })).toBe("page-not-an-action");
  gm.send({ type: "page.remove", pageId });
  expect(marked()).toEqual([]);
});

test("a clue stays known when it is reworded or moved, and a new one in its place does not", () => {
  const { gm, vera, page } = table({ Pier: "", Lighthouse: "" });
  vera.send({ type: "character.take", templateId: "mage" });
  const findRolls = rollFinder(aquarius.namedTests(gm.view));
  const read = (text) =>
    pageClues(gm.view, page("Pier"), cluesIn(text, findRolls), targetsOf(gm.view));
  const [clue] = read("Law 5 → The rope is from the [[lighthouse]]");
  expect(clue.leads).toEqual(["Lighthouse"]);
  gm.send({ type: "clue.give", clue, characterIds: [gm.view.all("character")[0].id] });

  const edited = read("Law 5 → The bosun lied\nLaw 10 → The wet rope is from the [[Lighthouse]]");
  expect(edited.map((each) => clueOfPage(gm.view, each) !== undefined)).toEqual([false, true]);
});

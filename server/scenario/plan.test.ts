import { describe, expect, test } from "vitest";
import { aquarius } from "@/rules/aquarius";
import { characters } from "@/rules/core/characters/character";
import { maps } from "@/rules/core/map/records";
import { attachments, pages } from "@/rules/core/pages/page";
import { bookmarks } from "@/rules/core/pages/playing";
import { handouts } from "@/rules/core/prep/handouts";
import { ANY_GM } from "@/rules/core/viewer";
import { Game } from "@/rules/testing/game";
import { commandFor } from "./command";
import { readFolder } from "./folder";
import { planImport } from "./plan";

/** A picture's content is the id that its image gets. */
function campaign() {
  const game = new Game(aquarius);
  async function bring(files, choices = {}) {
    const zipped = Object.entries(files).map(([path, text]) => ({
      path,
      bytes: text.length,
      digest: text,
      read: async () => Buffer.from(text),
    }));
    const folder = await readFolder(zipped);
    const plan = planImport(game.reader, folder, { roles: {}, overwrite: {}, ...choices });
    const imageOf = (path) => ({ id: files[path], width: 100, height: 50 });
    game.commit(ANY_GM, commandFor(game.reader, plan, "en", imageOf));
    return plan;
  }
  const all = (kind) => game.reader.all(kind);
  const texts = () => Object.fromEntries(all(pages).map(({ path, text }) => [path, text]));
  function edit(at, change) {
    const { id: pageId, revision } = all(pages).find(({ path }) => path === at);
    game.gm.send({ type: "page.save", pageId, revision, ...change });
  }
  return { game, bring, all, texts, edit };
}

const MILL = {
  "Mill/Index.md": "Start",
  "Mill/Places/Loft.md": "Dust",
  "Mill/NPCs/Ada.md": "Deaf",
};

describe("what a file becomes", () => {
  test.each([
    ["A/02 - NPCs/Town/Ada.md", "", "npc"],
    ["A/Зоя.md", "---\r\nТип: Персонаж\r\n---\r\n", "npc"],
    ["A/Ada.md", "---\ntags: [case, npc/minor]\n---\n", "npc"],
    ["A/NPCs/The gang.md", "---\ntype: faction\n---\n", "page"],
    ["A/NPCs/NPCs.md", "", "page"],
    ["A/Раздатка/Записка.md", "", "handout"],
    ["A/Maps/Key.md", "", "page"],
    ["A/Maps/Cellar.jpg", "image", "map"],
    ["A/cellar-map.png", "image", "map"],
    ["A/maple.png", "image", "picture"],
    ["A/Handouts/Photo.png", "image", "handout"],
  ])("%s", async (path, text, role) => {
    expect((await campaign().bring({ [path]: text })).files).toMatchObject([{ path, role }]);
  });

  test("the GM's choice beats the suggestion, and holds at the next import", async () => {
    const { bring, all } = campaign();
    const roles = { "Mill/NPCs/Ada.md": "page", "Mill/Places/Loft.md": "handout" };
    await bring(MILL, { roles: { ...roles, "Mill/Index.md": "skip" } });
    expect(all(pages)).toHaveLength(2);
    await bring(MILL);
    expect(all(characters)).toEqual([]);
    expect(all(handouts)).toMatchObject([{ title: "Loft", audience: [] }]);
  });

  test("a namesake in the library gets the page, and a picture of that name as a portrait", async () => {
    const { game, bring, all } = campaign();
    game.gm.send({ type: "character.add", templateId: "thug", name: "Ada", library: true });
    await bring({
      "NPCs/ada.md": "![[lair.png]] ![[Ada.png]]",
      "Ada.png": "face",
      "lair.png": "lair",
    });
    expect(all(characters)).toMatchObject([{ template: "thug", portrait: "face" }]);
    expect(all(pages)).toMatchObject([{ subject: all(characters)[0].id }]);
  });

  test("the desk opens at the topmost page with the most links", async () => {
    const { bring, all } = campaign();
    await bring({ ...MILL, "Mill/About.md": "Thanks", "Mill/Index.md": "See [[Loft]]" });
    const index = all(pages).find(({ path }) => path === "Mill/Index.md");
    expect(all(bookmarks)).toMatchObject([{ pageId: index.id }]);
  });

  test("a picture inside a handout is not a second handout", async () => {
    const { bring, all } = campaign();
    await bring({ "Handouts/Note.md": "![[seal.png]]", "Handouts/seal.png": "seal" });
    expect(all(handouts)).toMatchObject([{ title: "Note", pictureIds: ["seal"] }]);
  });

  test("suggestions stop short of a limit, and the rest are pages", async () => {
    const { bring, all } = campaign();
    const files = Array.from({ length: 501 }, (_, at) => [`Handouts/${at}.md`, "Text"]);
    await bring(Object.fromEntries(files));
    expect([all(pages).length, all(handouts).length]).toEqual([501, 300]);
  });
});

describe("importing again", () => {
  const rooted = (root) =>
    Object.fromEntries(Object.entries(MILL).map(([path, text]) => [root + path.slice(5), text]));

  test.each([
    ["Mill/", "Mill/"],
    ["Mill/", ""],
    ["", "Mill/"],
    ["Mill/", "Mill (2)/"],
  ])("updates %j from %j", async (first, second) => {
    const { bring, texts, all } = campaign();
    await bring(rooted(first));
    await bring({ ...rooted(second), [`${second}Index.md`]: "Again", [`${second}End.md`]: "End" });
    const changes = { [`${first}Index.md`]: "Again", [`${first}End.md`]: "End" };
    expect(texts()).toEqual({ ...rooted(first), ...changes });
    expect(all(characters)).toHaveLength(1);
  });

  test.each(["Loft.md", "Places/Loft.md", "mill/places/LOFT.md"])(
    "updates from %s alone",
    async (path) => {
      const { bring, texts } = campaign();
      await bring(MILL);
      await bring({ [path]: "Swept" });
      expect(Object.values(texts()).sort()).toEqual(["Deaf", "Start", "Swept"]);
    },
  );

  test.each(["Mill/", ""])(
    "another scenario with a page of the same name stands beside %j",
    async (root) => {
      const { bring, texts } = campaign();
      await bring(rooted(root));
      const other = { "Fair/Index.md": "Tents", "Fair/Stalls.md": "Cakes" };
      await bring(other);
      expect(texts()).toEqual({ ...rooted(root), ...other });
    },
  );

  test("follows files that were moved or renamed in the folder", async () => {
    const { bring, texts, all } = campaign();
    const rest = { "Mill/A.md": "a", "Mill/B.md": "b", "Mill/Index.md": "Start" };
    await bring({ ...MILL, ...rest });
    const moved = { ...rest, "Mill/Upstairs/Loft.md": "Swept", "Mill/NPCs/Old Ada.md": "Deaf" };
    await bring(moved);
    expect(texts()).toEqual(moved);
    expect(all(characters)).toHaveLength(1);
  });

  test("a page that was renamed here keeps its name", async () => {
    const { bring, texts, edit } = campaign();
    await bring(MILL);
    edit("Mill/Places/Loft.md", { path: "Attic" });
    await bring({ ...MILL, "Mill/Places/Loft.md": "Swept" });
    expect(Object.keys(texts())).toHaveLength(3);
    expect(texts()["Attic.md"]).toBe("Swept");
  });

  test("a page edited here is overwritten only at the revision that the GM saw", async () => {
    const { bring, texts, edit } = campaign();
    const path = "Mill/Index.md";
    await bring(MILL);
    edit(path, { text: "Mine" });
    const { files, skipped } = await bring(MILL);
    expect(skipped).toEqual([{ path, reason: "edited" }]);
    const { revision } = files.find((file) => file.path === path);

    edit(path, { text: "Mine, and more" });
    await bring(MILL, { overwrite: { [path]: revision } });
    expect(texts()[path]).toBe("Mine, and more");
    await bring(MILL, { overwrite: { [path]: revision + 1 } });
    expect(texts()[path]).toBe("Start");
  });

  test("a page that was written here is not overwritten either", async () => {
    const { game, bring, texts } = campaign();
    game.gm.send({ type: "page.save", path: "Index", text: "Mine" });
    await bring({ "index.md": "Theirs" });
    expect(texts()).toEqual({ "Index.md": "Mine" });
  });

  test("a changed picture reaches its map and its handout, and makes no second one", async () => {
    const { bring, all } = campaign();
    await bring({ "Maps/Yard.png": "yard", "Handouts/Photo.png": "photo" });
    await bring({ "Maps/Yard.png": "yard2", "Handouts/Photo.png": "photo2" });
    expect(all(maps)).toMatchObject([{ name: "Yard", imageId: "yard2" }]);
    expect(all(handouts)).toMatchObject([{ title: "Photo", imageId: "photo2" }]);
    expect(all(attachments)).toHaveLength(2);
  });
});

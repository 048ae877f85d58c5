import { describe, expect, test } from "vitest";
import { RULESETS } from "@/rules/registry";
import { Game } from "@/rules/testing/game";
import { refusalOf } from "@/rules/testing/refusal-of";
import { characters } from "../characters/character";
import { maps, pins } from "../map/records";
import { pages } from "../pages/page";
import { encounters } from "../prep/encounters";
import { handouts } from "../prep/handouts";
import { ANY_GM } from "../viewer";
import { parcelsOf } from "./borrowing";
import { prepOf } from "./prep";

const KILLED = {
  aquarius: (sheet) => ({
    ...sheet,
    life: "dead",
    weapons: sheet.weapons.map((one) => ({ ...one, rounds: 0 })),
  }),
  zone: (sheet) => ({
    ...sheet,
    condition: "dead",
    weapons: sheet.weapons.map((one) => ({ ...one, loaded: 0 })),
  }),
};

describe.each(Object.values(RULESETS))("$id", (ruleset) => {
  const templateId = ruleset.id === "zone" ? "bandit" : "gunman";
  const named = (game, name) => game.reader.all(characters).find((one) => one.name === name);
  const asNew = (records) =>
    Object.fromEntries(records.map(({ kind, id, data }) => [`${kind}/${id}`, data]));

  function prepared() {
    const game = new Game(ruleset, { seed: 7 });
    const { gm } = game;
    gm.send({ type: "page.save", path: "Plot", text: "The miller did it" });
    gm.send({ type: "handout.save", title: "Note", text: "Come alone" });
    gm.send({ type: "clue.save", title: "Flour on the stairs" });
    gm.send({ type: "map.add", name: "Mill", ground: { columns: 9, rows: 9, metres: 1 } });
    const mapId = game.reader.all(maps)[0].id;
    const across = (...ys) => ys.map((y) => ({ x: 200, y }));
    gm.send({ type: "wall.add", mapId, points: across(0, 437.5) });
    gm.send({ type: "wall.add", mapId, kind: "door", points: across(50, 100) });
    const doorId = game.reader.all(maps)[0].doors[0].id;
    gm.send({ type: "door.set", mapId, doorId, locked: true, secret: true });
    gm.send({ type: "map.update", mapId, fog: true });
    gm.send({ type: "pin.add", mapId, x: 1, y: 1, label: "Trapdoor", hidden: true });
    gm.send({ type: "character.add", templateId, name: "Miller", library: true });
    gm.send({ type: "character.add", templateId, name: "Carter", hidden: true });
    gm.send({ type: "note.set", subject: named(game, "Miller").id, text: "Limps" });
    const foes = [
      { copyOf: named(game, "Miller").id, name: "Miller" },
      { templateId, name: "Hand", count: 2 },
    ];
    gm.send({ type: "encounter.save", name: "Trap", kind: "fight", foes });
    return game;
  }

  test("play leaves no trace in the prep", () => {
    const game = prepared();
    const { gm, reader } = game;
    const before = prepOf(reader);
    for (const words of [
      "The miller did it",
      "Come alone",
      "Flour",
      "Trapdoor",
      "Carter",
      "Limps",
      "437.5",
      '"locked":true',
      "Trap",
    ]) {
      expect(JSON.stringify(before)).toContain(words);
    }

    const vera = game.seat("Vera");
    const hero = ruleset.templates(reader).find(({ npc }) => !npc);
    vera.send({ type: "character.take", templateId: hero.id, name: "Vera" });
    const characterIds = [named(game, "Vera").id];
    const [mapId, carter] = [reader.all(maps)[0].id, named(game, "Carter")];
    vera.send({ type: "note.set", subject: carter.id, text: "Suspect" });
    gm.send({ type: "note.set", subject: characterIds[0], text: "Owes a favour" });
    gm.send({ type: "note.set", subject: "entry:1", text: "A lie" });
    gm.send({ type: "handout.show", handoutId: reader.all(handouts)[0].id });
    gm.send({ type: "clue.give", clueId: gm.view.all("clue")[0].id, characterIds });
    const clue = { pageId: reader.all(pages)[0].id, key: "key", title: "Footprints" };
    gm.send({ type: "clue.give", clue, characterIds });
    gm.send({ type: "map.show", mapId });
    gm.send({ type: "token.move", mapId, characterId: carter.id, x: 5, y: 5 });
    gm.send({ type: "token.move", mapId, characterId: characterIds[0], x: 175, y: 75 });
    const doorId = reader.all(maps)[0].doors[0].id;
    gm.send({ type: "door.set", mapId, doorId, locked: false, secret: false });
    vera.send({ type: "door.set", mapId, doorId, open: true });
    gm.send({ type: "fog.paint", mapId, reveal: true, shape: "all" });
    gm.send({ type: "pin.update", pinId: reader.all(pins)[0].id, hidden: false });
    gm.send({ type: "character.update", characterId: carter.id, hidden: false });
    gm.send({ type: "encounter.start", encounterId: reader.all(encounters)[0].id });
    game.arrange((tx) =>
      tx.update(characters, carter.id, (one) => void (one.sheet = KILLED[ruleset.id](one.sheet))),
    );
    expect(asNew(prepOf(reader))).toEqual(asNew(before));

    gm.send({ type: "scene.end", sceneId: "only" });
    expect(asNew(prepOf(reader))).toEqual(asNew(before));
  });

  test("an NPC comes to another campaign with their page, and a house weapon that it lacks", () => {
    const [from, to] = [prepared(), new Game(ruleset)];
    const miller = named(from, "Miller");
    const table = ruleset.ruleTables.find(({ name }) => name === "weapons");
    const { id: _, name: __, ...values } = table.initial.rows.find(({ magazine }) => magazine);
    const add = [{ id: "blunderbuss", name: { en: "Blunderbuss", ru: "Мушкетон" }, values }];
    from.gm.send({ type: "rows.update", table: "weapons", add });
    from.arrange((tx) =>
      tx.update(characters, miller.id, ({ sheet }) => void (sheet.weapons[0].row = "blunderbuss")),
    );

    to.commit(ANY_GM, { type: "npc.borrow", npcs: parcelsOf(from.reader, [miller.id]) });
    const copy = named(to, "Miller");
    expect(copy).toMatchObject({ status: "library", sheet: named(from, "Miller").sheet });
    expect(to.reader.all(pages)).toMatchObject([{ subject: copy.id, text: "Limps" }]);
    expect(to.reader.one(table).rows).toEqual(from.reader.one(table).rows);

    const npcs = parcelsOf(from.reader, [miller.id]).map((parcel) => ({ ...parcel, rows: {} }));
    const refused = () => new Game(ruleset).commit(ANY_GM, { type: "npc.borrow", npcs });
    expect(refusalOf(refused)).toBe("npc-does-not-fit");
  });
});

import { describe, expect, test } from "vitest";
import { RULESETS } from "@/rules/registry";
import { Game } from "@/rules/testing/game";
import { refusalOf } from "@/rules/testing/refusal-of";
import { castOf } from "../characters/cast";
import { characters } from "../characters/character";
import { LOCALES } from "../localized";
import { nextUndo } from "../undo/history";
import { ANY_GM } from "../viewer";
import { encounters } from "./encounters";

describe.each(Object.values(RULESETS))("$id", (ruleset) => {
  function withParty() {
    const game = new Game(ruleset, { seed: 7 });
    const vera = game.seat("Vera");
    const [hero, foe] = [false, true].map((npc) =>
      ruleset.templates(game.reader).find((each) => each.npc === npc),
    );
    vera.send({ type: "character.take", templateId: hero.id, name: "Vera" });
    const plan = {
      type: "encounter.save",
      name: "Bridge trap",
      kind: "fight",
      foes: [{ templateId: foe.id, name: "Brute", count: 2 }],
    };
    const save = (change) => game.gm.send({ ...plan, ...change });
    const start = () =>
      game.gm.send({ type: "encounter.start", encounterId: game.reader.all(encounters)[0].id });
    const names = ({ view }) => castOf(view).map(({ name }) => name);
    return { game, vera, foe, save, start, names };
  }

  test("a saved fight is secret, numbers its foes, and is undone in one step", () => {
    const { game, vera, foe, save, start, names } = withParty();
    save({
      foes: [
        { templateId: foe.id, name: "Brute", count: 2 },
        { templateId: foe.id, name: "Lurker", hidden: true },
      ],
    });
    const before = game.undoable();
    start();
    expect(names(game.gm)).toEqual(["Vera", "Brute 1", "Brute 2", "Lurker"]);
    expect(names(vera)).toEqual(["Vera", "Brute 1", "Brute 2"]);
    expect(vera.view.all("fight")).toHaveLength(1);
    expect(vera.traffic).not.toMatch(/Bridge trap|Lurker/);
    expect(game.reader.one(nextUndo).labels).toEqual([
      { code: "encounter-started", params: { name: "Bridge trap" } },
    ]);

    game.undo();
    expect(names(game.gm)).toEqual(["Vera"]);
    expect(game.undoable()).toMatchObject(before);
    expect(game.reader.all(encounters)).toHaveLength(1);
  });

  test("an encounter follows its library NPC's name, but keeps a name of its own", () => {
    const { game, foe, save, start, names } = withParty();
    game.gm.send({ type: "character.add", templateId: foe.id, name: "Mole", library: true });
    const characterId = game.reader.all(characters).find(({ name }) => name === "Mole").id;
    save({
      foes: [
        { copyOf: characterId, name: "Mole" },
        { copyOf: characterId, name: "Twin" },
      ],
    });
    game.gm.send({ type: "character.update", characterId, name: "Badger" });

    start();
    expect(names(game.gm)).toEqual(["Vera", "Badger", "Twin"]);
  });

  test("started again, it brings reinforcements into the same fight", () => {
    const { game, save, start } = withParty();
    save();
    start();
    start();
    const last = castOf(game.gm.view).at(-1);
    expect(last.name).toBe("Brute 4");
    expect(JSON.stringify(game.gm.view.all("fight"))).toContain(last.id);
  });

  test("a bad plan is refused when it is saved, and a deleted NPC is named at the start", () => {
    const { game, foe, save, start } = withParty();
    expect(refusalOf(() => save({ kind: "picnic" }))).toBe("no-such-encounter-kind");
    expect(refusalOf(() => save({ setup: { metres: "far" } }))).toBe("malformed");
    expect(refusalOf(() => save({ foes: [{ templateId: "dragon", name: "Dragon" }] }))).toBe(
      "encounter-foe-gone",
    );

    game.gm.send({ type: "character.add", templateId: foe.id, library: true });
    const characterId = game.reader.all(characters).find(({ npc }) => npc).id;
    save({ kind: "arrival", foes: [{ copyOf: characterId, name: "Keeper" }] });
    game.gm.send({ type: "character.remove", characterId });
    expect(refusalOf(start)).toBe("encounter-foe-gone");
  });

  test.each(LOCALES)("the %s demo can be claimed and played, and keeps its secrets", (locale) => {
    const game = new Game(ruleset, { seed: 7 });
    const vera = game.seat("Vera");
    game.commit(ANY_GM, { type: "demo.build", locale, imageId: "plan", width: 1600, height: 1000 });
    expect(game.reader.one(nextUndo).actionId).toBeNull();
    expect(vera.view.all("map")).toHaveLength(1);
    const shown = game.reader
      .all(characters)
      .filter(({ status, hidden }) => status === "active" && !hidden);
    expect(shown.length).toBeGreaterThanOrEqual(4);
    expect(vera.view.all("token")).toHaveLength(shown.length);
    expect(["handout", "note", "encounter"].flatMap((kind) => vera.view.all(kind))).toEqual([]);

    vera.send({
      type: "character.claim",
      characterId: castOf(vera.view).find(({ npc }) => !npc).id,
    });
    expect(game.reader.all(encounters)).toHaveLength(2);
    for (const { id, kind } of game.reader.all(encounters)) {
      game.gm.send({ type: "encounter.start", encounterId: id, locale });
      expect(vera.view.all(kind)).toHaveLength(1);
      if (kind === "fight") {
        const newest = castOf(game.gm.view).at(-1);
        expect(game.gm.view.all("token").map((token) => token.characterId)).toContain(newest.id);
      }
      game.undo();
    }
  });
});

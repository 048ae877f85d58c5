import { describe, expect, test } from "vitest";
import { RULESETS } from "@/rules/registry";
import { Game } from "@/rules/testing/game";
import { refusalOf } from "@/rules/testing/refusal-of";
import { noteOn, subjectsOf } from "../notes/lookup";
import { encounters } from "../prep/encounters";
import { characters } from "./character";

const WOUNDING = {
  aquarius: { type: "sheet.update", edit: { woundsAdded: [{ row: "light" }] } },
  zone: { type: "wound.add", severity: "light" },
};

describe.each(Object.values(RULESETS))("$id", (ruleset) => {
  function table() {
    const game = new Game(ruleset, { seed: 7 });
    const { gm } = game;
    const vera = game.seat("Vera");
    const [hero, foe] = [false, true].map((npc) =>
      ruleset.templates(game.reader).find((each) => each.npc === npc),
    );
    vera.send({ type: "character.take", templateId: hero.id, name: "Vera" });
    const named = (name, seat = gm) =>
      seat.view.all("character").find((each) => each.name === name);
    function add(name, how = {}) {
      gm.send({ type: "character.add", name, ...how });
      return named(name).id;
    }
    function run(foes, more = {}) {
      const name = `Plan ${game.reader.all(encounters).length}`;
      const groups = foes.map((group) => ({ templateId: foe.id, ...group }));
      gm.send({ type: "encounter.save", name, kind: "fight", foes: groups, ...more });
      const encounterId = game.reader.all(encounters).find((each) => each.name === name).id;
      gm.send({ type: "encounter.start", encounterId });
      return encounterId;
    }
    const fighting = () =>
      gm.view
        .all("character")
        .filter(({ id }) => JSON.stringify(gm.view.all("fight")).includes(`"${id}"`))
        .map(({ name }) => name)
        .sort();
    const notes = (name) => subjectsOf(named(name)).flatMap((each) => noteOn(gm.view, each) ?? []);
    return { game, gm, vera, foe, named, add, run, fighting, notes };
  }

  test("a name alone makes a neutral NPC, and a ready-made foe is hostile", () => {
    const { gm, vera, foe, named, add } = table();
    add("Belova");
    add("Brute", { templateId: foe.id });
    expect(named("Belova", vera)).toMatchObject({ npc: true, stance: "neutral", sheet: null });
    expect(named("Brute").stance).toBe("hostile");
    expect(refusalOf(() => gm.send({ type: "character.add" }))).toBe("no-such-template");
  });

  test("an NPC that was stored with no stance is hostile", () => {
    const { game, add } = table();
    const stored = { ...game.reader.get(characters, add("Belova")), stance: undefined };
    expect(ruleset.records.get("character").schema.parse(stored).stance).toBe("hostile");
  });

  test("only a GM changes a stance, only an NPC's, and undo takes it back", () => {
    const { game, gm, vera, named, add } = table();
    const turn = (seat, characterId) =>
      seat.send({ type: "character.update", characterId, stance: "hostile" });
    expect(refusalOf(() => turn(vera, named("Vera").id))).toBe("gm-only");
    expect(refusalOf(() => turn(gm, named("Vera").id))).toBe("not-an-npc");
    turn(gm, add("Belova"));
    expect(named("Belova", vera).stance).toBe("hostile");
    game.undo();
    expect(named("Belova", vera).stance).toBe("neutral");
  });

  test("numbers taken from a foe leave the name, the stance and the wounds", () => {
    const { gm, foe, named, add } = table();
    const characterId = add("Belova");
    add("Brute", { templateId: foe.id });
    gm.send({ ...WOUNDING[ruleset.id], characterId });
    gm.send({ type: "character.numbers", characterId, templateId: foe.id });
    const { stance, sheet } = named("Belova");
    expect(stance).toBe("neutral");
    expect(sheet.weapons).toEqual(named("Brute").sheet.weapons);
    expect(sheet.wounds).toHaveLength(1);
  });

  test("a saved fight takes in friends, and leaves out the neutral and a friend in hiding", () => {
    const { add, run, fighting } = table();
    add("Watchman", { stance: "friendly" });
    add("Angel", { stance: "friendly", hidden: true });
    add("Trader");
    expect(refusalOf(() => run([{ name: "Clerk", stance: "neutral" }]))).toBe("encounter-no-foes");
    run([{ name: "Brute" }, { name: "Hostage", stance: "neutral" }]);
    expect(fighting()).toEqual(["Brute", "Vera", "Watchman"]);
    run([{ name: "Cavalry", stance: "friendly" }]);
    expect(fighting()).toEqual(["Brute", "Cavalry", "Vera", "Watchman"]);
  });

  test("a library NPC's note follows its copies as it is edited, and is the GMs' alone", () => {
    const { gm, vera, add, notes } = table();
    const libraryId = add("Pathologist", { library: true });
    const first = add("Belova", { copyOf: libraryId });
    add("Twin", { copyOf: first });
    gm.send({ type: "note.set", subject: libraryId, text: "Frightened" });
    gm.send({ type: "note.set", subject: first, text: "Bribed" });
    add("Kept", { copyOf: first, library: true });
    expect(["Belova", "Twin", "Kept"].map(notes)).toEqual([
      ["Bribed", "Frightened"],
      ["Frightened"],
      ["Bribed\n\nFrightened"],
    ]);
    expect(vera.traffic).not.toMatch(new RegExp(`Frightened|"${libraryId}"`));
  });

  test("an encounter marks whom it brings in, until it is put away", () => {
    const { gm, vera, named, run } = table();
    const encounterId = run([{ name: "Brute" }], { note: "They want the book" });
    expect(noteOn(gm.view, named("Brute").encounterId)).toBe("They want the book");
    expect(named("Brute", vera).encounterId).toBeNull();
    gm.send({ type: "encounter.end", encounterId });
    expect(named("Brute").encounterId).toBeNull();
  });
});

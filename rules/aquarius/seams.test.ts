import { describe, expect, test } from "vitest";
import { notices } from "@/rules/core/entries/notice";
import { prompts } from "@/rules/core/prompts/prompt";
import { ownPrompts } from "@/rules/core/prompts/waiting";
import { ownWaits } from "@/rules/core/waits/waiting";
import { refusalOf } from "@/rules/testing/refusal-of";
import { totals } from "@/rules/testing/scripted-dice";
import { fight } from "./attacks/testing";
import { STARTING_ATTRIBUTES } from "./characters/attributes";
import { figuresIn } from "./characters/figures";
import { cards } from "./checks/card";
import { passTurn, whoseTurn } from "./rounds/testing";
import { scene } from "./testing/scene";
import { alarms } from "./time/alarms";
import { skip, wait } from "./time/testing";

const SHOOTER = { luck: 1, weapons: ["pm", "offensive"] };
const PSYCHIC = { skills: { "psychic:telepathy": 1 }, sheet: { traits: ["believer"] } };
const removed = ({ game, id }) => game.gm.send({ type: "character.remove", characterId: id });
const ruled = ({ game, id }, edit) => game.gm.send({ type: "sheet.update", characterId: id, edit });
const open = (game) => game.reader.all(prompts).map(({ kind }) => kind);

describe("a character who is removed", () => {
  test("while the shooter weighs luck takes no damage, and the die stands", () => {
    const { vera, gleb, dice } = fight({ vera: SHOOTER, gleb: {}, nil: {} });
    dice.next(totals(2, 8), 6);
    vera.shoots(gleb);
    gleb.standsStill();
    removed(gleb);
    vera.answers("luck");
    expect([vera.card.roll.outcome, vera.card.damage, whoseTurn(vera)]).toEqual([
      "success",
      [],
      "nil",
    ]);
  });

  test.each(["vera", "dog"])("(%s) does not put out a blast for the rest", (name) => {
    const made = fight({ vera: SHOOTER, guard: { npc: true }, dog: { npc: true } });
    made.dice.next(totals(2, 12));
    made.vera.throws(made.guard);
    removed(made[name]);
    made.dice.next(totals(12, 16));
    made.gm.answer({ victims: [{ characterId: made.guard.id, metres: 0, cover: "open" }] });
    expect(made.guard.wounds).toEqual(["light"]);
  });

  test("as the round's last fighter is asked nothing by the round's end", () => {
    const { vera, gleb, game, dice } = fight({ vera: {}, gleb: { luck: 1, wounds: ["mortal"] } });
    skip(vera, 57);
    passTurn(vera);
    dice.next(1);
    removed(gleb);
    expect([open(game), whoseTurn(vera)]).toEqual([[], "vera"]);
  });
});

describe("[death] in the middle of something", () => {
  test("a dead attacker is not asked about luck", () => {
    const { vera, gleb, game, dice } = fight({ vera: SHOOTER, gleb: {} });
    vera.shoots(gleb);
    ruled(vera, { life: "dead" });
    dice.next(totals(2, 8));
    gleb.standsStill();
    expect([open(game), whoseTurn(vera)]).toEqual([[], "gleb"]);
  });

  test("undoing it takes up the attack that it dropped", () => {
    const { vera, gleb, game, dice } = fight({ vera: SHOOTER, gleb: {} });
    vera.shoots(gleb);
    ruled(gleb, { life: "dead" });
    expect(vera.lines).toContain("attack-dropped");
    game.undo();
    dice.next(totals(2, 2));
    gleb.standsStill();
    expect(vera.lines).toEqual(["magazine"]);
  });

  test.each([
    ["prayer.offer", { wish: "Rain" }],
    ["psychic.use", { intent: "Listen" }],
  ])("withdraws %s from the GM", (type, input) => {
    const { asya, game } = scene({ asya: PSYCHIC });
    asya.does(type, input);
    ruled(asya, { life: "dead" });
    expect(open(game)).toEqual([]);
  });
});

describe("[psychic-exhaustion] by the GM's hand", () => {
  test("the last point takes a psychic's senses, and the first brings them back", () => {
    const { asya, vera } = scene({ asya: PSYCHIC, vera: {} });
    for (const each of [asya, vera]) ruled(each, { confidence: 0 });
    expect([asya.sheet.awareness, vera.sheet.awareness]).toEqual(["unconscious", "awake"]);
    ruled(asya, { confidence: 1 });
    expect(asya.sheet.awareness).toBe("awake");
    ruled(asya, { confidence: 0, awareness: "awake" });
    expect(asya.sheet.awareness).toBe("awake");
  });

  test("a power that was waiting for its points comes to nothing", () => {
    const { asya, gm, game } = scene({ asya: PSYCHIC });
    asya.does("psychic.use", { intent: "Listen" });
    gm.answer({ difficulty: 10 });
    ruled(asya, { confidence: 0 });
    gm.send({ type: "prompt.default", promptId: gm.prompts[0].id });
    expect([open(game), asya.card.lines[0].code]).toEqual([[], "power-fails-them"]);
  });
});

describe("[gm-ruling] on one of two checks that the clock called for", () => {
  test("comes too late once the other's luck has been spent since", () => {
    const dying = { luck: 1, wounds: ["mortal"] };
    const { gleb, vera, gm, dice } = scene({ gleb: dying, vera: dying });
    dice.next(1, 1, 6);
    wait(vera, 60);
    gleb.answers("accept");
    vera.answers("luck");
    const overrule = { type: "check.overrule", entryId: gm.entries(cards)[0].id, success: true };
    expect(refusalOf(() => gm.send(overrule))).toBe("too-late-to-rule");
  });
});

describe("a copy", () => {
  const copied = (gm, id, more = {}) => gm.send({ type: "character.add", copyOf: id, ...more });

  test("of someone in play starts alive and unhurt", () => {
    const { guard, gm } = scene({ guard: { npc: true, wounds: ["heavy", "mortal", "mortal"] } });
    copied(gm, guard.id);
    const sheets = figuresIn(gm.view).map(({ sheet }) => [sheet.life, sheet.wounds.length]);
    expect(sheets).toEqual([
      ["dead", 2],
      ["alive", 0],
    ]);
  });

  test("from the library keeps the wounds that it was given, and its clock runs at once", () => {
    const { gm, game } = scene({});
    gm.send({ type: "character.add", templateId: "bystander", library: true });
    const [{ id }] = gm.view.all("character");
    ruled({ game, id }, { woundsAdded: [{ row: "mortal" }] });
    copied(gm, id);
    const [copy] = figuresIn(gm.view);
    expect(game.reader.get(alarms, copy.id).at).toBe(copy.sheet.dying.since + 60);
  });
});

describe("a seat that stops playing", () => {
  test.each([{ type: "seat.remove" }, { type: "seat.update", role: "spectator" }])(
    "by $type leaves its turn and its prompts to the GM",
    (command) => {
      const { vera, gm } = fight({ vera: {}, gleb: {} });
      gm.send({ type: "check.request", characterIds: [vera.id], test: { attribute: "agility" } });
      expect([
        ownWaits(gm.view).some(({ kind }) => kind === "turn"),
        ownPrompts(gm.view).length,
      ]).toEqual([false, 0]);
      gm.send({ ...command, seatId: vera.seat.seatId });
      expect([
        ownWaits(gm.view).some(({ kind }) => kind === "turn"),
        ownPrompts(gm.view).length,
      ]).toEqual([true, 1]);
    },
  );
});

describe("undoing a new row of a table", () => {
  test("leaves the row while a sheet made since uses it, and goes on to earlier actions", () => {
    const { vera, gm, game } = scene({ vera: {} });
    gm.send({ type: "xp.award", characterIds: [vera.id], xp: 3 });
    const helmet = { name: { en: "Helmet", ru: "Каска" }, values: { dice: 1 } };
    gm.send({ type: "rows.update", table: "armour", add: [helmet] });
    const { rows } = gm.view.one("table.armour");
    const build = { attributes: STARTING_ATTRIBUTES, armour: rows.at(-1).id };
    vera.seat.send({ type: "character.submit", name: "Knight", build });

    game.undo();
    expect(gm.view.one("table.armour").rows).toEqual(rows);
    expect(gm.latest(notices).phrase).toEqual({ code: "rules-kept", params: { name: "Knight" } });
    game.undo();
    expect(vera.sheet.xp).toBe(0);
  });
});

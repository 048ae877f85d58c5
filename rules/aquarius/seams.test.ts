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
import { onMap } from "./positions/testing";
import { passRound, passTurn, whoseTurn } from "./rounds/testing";
import { scene } from "./testing/scene";
import { alarms } from "./time/alarms";
import { skip, wait } from "./time/testing";

const SHOOTER = { luck: 1, weapons: ["pm", "offensive"] };
const PSYCHIC = { skills: { "psychic:telepathy": 1 }, sheet: { traits: ["believer"] } };
const removed = ({ game, id }) => game.gm.send({ type: "character.remove", characterId: id });
const ruled = ({ game, id }, edit) => game.gm.send({ type: "sheet.update", characterId: id, edit });
const overrule = (gm, { id }, success) => gm.send({ type: "check.overrule", entryId: id, success });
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
  test("leaves the other as it fell, with its luck spent", () => {
    const dying = { luck: 1, wounds: ["mortal"] };
    const { gleb, vera, gm, dice } = scene({ gleb: dying, vera: dying });
    dice.next(1, 1, 6);
    wait(vera, 60);
    gleb.answers("accept");
    vera.answers("luck");
    overrule(gm, gm.entries(cards)[0], true);
    expect([gleb.wounds, vera.wounds, vera.sheet.luck]).toEqual([["mortal"], ["mortal"], 0]);
    expect(gm.entries(cards).map(({ struck }) => struck)).toEqual([true, false, false]);
  });
});

describe("[gm-ruling] on the round's last deed", () => {
  const THROWER = { agility: 3, skills: { athletics: 2 }, weapons: ["pm", "offensive"] };
  const cardOf = (gm, code) => gm.entries(cards).findLast(({ view }) => view.title.code === code);

  /** Vera's grenade lies by the guard, and Gleb has the last shot. */
  function lastShot({ map, atGuard = false }) {
    const made = fight({ vera: THROWER, guard: { npc: true }, dog: { npc: true }, gleb: THROWER });
    const { vera, guard, dog, gleb, gm, dice } = made;
    const target = atGuard ? guard : dog;
    gm.send({ type: "field.update", metres: 20 });
    dog.isPlaced({ metres: 5 });
    if (map) onMap(gm, [vera, 0], [gleb, 0], [dog, 5], [guard, 20]);
    target.does("order.set", { order: "defence", value: { defence: "none" } });
    dice.next(totals(5, 20));
    vera.throws(guard, { fuse: "timed" });
    passTurn(vera);
    passTurn(vera);
    dice.next(totals(3, 18), totals(5, 16), totals(12, 26));
    gleb.shoots(target, { metres: 5 });
    if (!map) gm.send({ type: "prompt.default", promptId: gm.prompts[0].id });
    return made;
  }

  test.each([true, false])("leaves another's grenade as it went off (map: %s)", (map) => {
    const { vera, guard, dog, gm, game } = lastShot({ map });
    const before = game.undoable();
    expect([dog.wounds, guard.wounds]).toEqual([["light"], ["heavy"]]);
    overrule(gm, cardOf(gm, "shot"), false);
    expect([dog.wounds, guard.wounds, whoseTurn(vera)]).toEqual([[], ["heavy"], "vera"]);
    expect([cardOf(gm, "grenade-explodes").struck, open(game)]).toEqual([false, []]);
    game.undo();
    expect(game.undoable()).toEqual(before);
  });

  test("comes too late if the blast has wounded the same target since", () => {
    const { gm } = lastShot({ map: true, atGuard: true });
    expect(refusalOf(() => overrule(gm, cardOf(gm, "shot"), false))).toBe("too-late-to-rule");
  });

  test("takes back the blast of the grenade that it threw", () => {
    const { vera, guard, gm, dice } = fight({ guard: { npc: true }, vera: THROWER });
    onMap(gm, [vera, 0], [guard, 20]);
    passTurn(vera);
    dice.next(totals(5, 5), 1);
    vera.throws(guard, { fuse: "timed" });
    dice.next(totals(12, 26));
    overrule(gm, cardOf(gm, "grenade"), true);
    expect([guard.wounds, whoseTurn(vera)]).toEqual([["heavy"], "guard"]);
  });
});

describe("[gm-ruling] on what has been used since", () => {
  test("a contact that never was takes its effects with it", () => {
    const { asya, guard, gm, dice } = scene({ asya: PSYCHIC, guard: { npc: true } });
    dice.next(totals(3, 18), totals(3, 18));
    asya.does("telepathy.contact", { targetId: guard.id, reach: "touch" });
    const [{ id: contactId }] = gm.view.all("contact");
    asya.seat.send({ type: "telepathy.affect", contactId, effect: "emotions" });
    overrule(gm, gm.entries(cards)[0], false);
    expect(gm.entries(cards).map(({ struck }) => struck)).toEqual([true, true, false]);
  });

  test("a ritual cannot be unlearnt while it is being performed", () => {
    const mage = { skills: { esoterics: 5, magic: 1 }, sheet: { xp: 3 } };
    const { asya, gm, dice } = scene({ asya: mage });
    dice.next(totals(7, 42));
    asya.does("ritual.learn", { ritualId: "eviction" });
    asya.does("ritual.start", { ritualId: "eviction" });
    expect(refusalOf(() => overrule(gm, gm.entries(cards)[0], false))).toBe("too-late-to-rule");
  });
});

describe("[fire] that would kill", () => {
  test.each([
    ["the next check", (vera) => wait(vera, 3)],
    ["the round's end", passRound],
  ])("at %s waits for the GM's word", (_, moveOn) => {
    const { vera, gm, game, dice } = fight({ vera: { wounds: ["mortal"] }, gleb: {} });
    gm.send({ type: "hazard.fire", characterIds: [vera.id], dice: 8 });
    dice.next(totals(8, 40));
    moveOn(vera);
    expect([vera.sheet.life, open(game)]).toEqual(["alive", ["death"]]);
    gm.answer("dies");
    expect([vera.sheet.life, whoseTurn(vera)]).toEqual(["dead", "gleb"]);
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

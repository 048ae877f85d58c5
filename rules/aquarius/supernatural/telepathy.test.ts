import { describe, expect, test } from "vitest";
import { refusalOf } from "@/rules/testing/refusal-of";
import { totals } from "@/rules/testing/scripted-dice";
import { cards } from "../checks/card";
import { skirmish } from "../rounds/testing";
import { scene } from "../testing/scene";
import { skip } from "../time/testing";
import { HOUR } from "../time/units";

/** Five dice. */
const TELEPATH = { confidence: 4, luck: 2, skills: { "psychic:telepathy": 1 } };

const contactsOf = ({ seat }) => seat.view.all("contact");
const affect = ({ seat }, contactId, effect) =>
  seat.send({ type: "telepathy.affect", contactId, effect, intent: "MARKER-INTENT" });

describe("[telepathy]", () => {
  test("open contact is against its reach; then an effect is against its own difficulty", () => {
    const { asya, gleb, vera, dice } = scene({ asya: TELEPATH, gleb: {}, vera: {} });
    expect(refusalOf(() => affect(asya, "none", "emotions"))).toBe("no-contact");
    dice.next(totals(5, [10, 20]));
    asya.does("telepathy.contact", { targetId: gleb.id, reach: "sight" });
    expect(gleb.card).toMatchObject({ actor: { name: "asya" }, roll: { difficulty: 10 } });

    affect(asya, contactsOf(asya)[0].id, "memories");
    expect(asya.card.roll).toMatchObject({ difficulty: 20, outcome: "success" });
    expect(vera.card).toBeUndefined();
  });

  test("covert contact is opposed, and a failure costs a point", () => {
    const { asya, guard, dice } = scene({ asya: TELEPATH, guard: { npc: true } });
    dice.next(totals(5, 9), totals(2, 10));
    asya.does("telepathy.contact", { targetId: guard.id });
    asya.answers("accept");
    expect([contactsOf(asya), asya.sheet.confidence]).toEqual([[], 3]);
  });

  test("an unconscious target is difficulty 5, and feels nothing", () => {
    const { asya, gleb, dice } = scene({
      asya: TELEPATH,
      gleb: { sheet: { awareness: "asleep" } },
    });
    dice.next(totals(5, 5));
    asya.does("telepathy.contact", { targetId: gleb.id });
    expect(asya.card.roll).toMatchObject({ difficulty: 5, opponent: null, outcome: "success" });
    expect(gleb.card).toBeUndefined();
  });

  test("contact lasts until it is let go, or the scene's hour is over", () => {
    const { asya, gleb, vera } = scene({ asya: TELEPATH, gleb: {}, vera: {} }, { seed: 1 });
    const reach = ({ id }) => asya.does("telepathy.contact", { targetId: id, reach: "touch" });
    for (const target of [gleb, vera]) reach(target);
    expect(refusalOf(() => reach(gleb))).toBe("already-in-contact");
    const release = { type: "telepathy.release", contactId: contactsOf(asya)[0].id };
    expect(refusalOf(() => gleb.seat.send(release))).toBe("no-contact");
    asya.seat.send(release);
    skip(asya, HOUR - 1);
    expect(contactsOf(asya)).toHaveLength(1);
    skip(asya, 1);
    expect(contactsOf(asya)).toEqual([]);
  });

  describe.each([
    ["a player", scene, {}],
    ["a player in a fight", skirmish, {}],
    ["a foe in plain sight", scene, { npc: true }],
  ])("covert contact by %s", (_, stage, kind) => {
    test.each([
      ["wins through the target's luck", [11, 8], ["luck", "xp"], [1, 1]],
      ["loses to the target's luck", [11, 8], ["luck"], [6]],
      ["loses outright", [6, 8], [], []],
    ])("%s, and is never named to the target", (_, [mine, theirs], answers, boosts) => {
      const { MARKER, gleb, vera, gm, dice } = stage({
        MARKER: { ...TELEPATH, ...kind },
        gleb: { luck: 1, sheet: { xp: 1 } },
        vera: {},
      });
      const marks = [gleb, vera].map(({ seat }) => seat.received.length);
      dice.next(totals(6, mine), totals(2, theirs), boosts);
      MARKER.does("telepathy.contact", { targetId: gleb.id, points: 1, actions: 1 });
      for (const answer of answers) gleb.answers(answer);
      gm.send({
        type: "check.overrule",
        entryId: gm.entries(cards).at(-1).id,
        success: boosts.length !== 2,
      });

      expect(gleb.card).toMatchObject({ actor: null, roll: { hand: { actor: null, dice: null } } });
      expect(vera.card).toBeUndefined();
      const traffic = JSON.stringify(
        [gleb, vera].map(({ seat }, n) => seat.received.slice(marks[n])),
      );
      const traces = ["MARKER", MARKER.id, ...(kind.npc ? [] : [MARKER.seat.seatId])];
      expect(traces.filter((trace) => traffic.includes(trace))).toEqual([]);
    });
  });

  test("what is done through a covert contact sends the target nothing", () => {
    const { asya, gleb, dice } = scene({ asya: TELEPATH, gleb: {} });
    dice.next(totals(5, 20), [1, 1], totals(5, 14));
    asya.does("telepathy.contact", { targetId: gleb.id });
    const before = gleb.seat.traffic;
    affect(asya, contactsOf(asya)[0].id, "thoughts");
    expect([asya.card.roll.outcome, gleb.seat.traffic]).toEqual(["failure", before]);
  });
});

import { describe, expect, test } from "vitest";
import { ownWaits } from "@/rules/core/waits/waiting";
import { refusalOf } from "@/rules/testing/refusal-of";
import { findsIn } from "../finds/lookup";
import { fight, scene } from "../testing/scene";

describe("whoever cannot act", () => {
  test.each(["out", "dying", "dead"])("does nothing when %s", (condition) => {
    const { vera, gleb, gm, dice } = scene({ vera: {}, gleb: {} });
    gm.send({ type: "find.place", row: "press" });
    const findId = findsIn(gm.view)[0].id;
    dice.next(20);
    vera.does("find.identify", { findId });
    vera.isRuled("condition.set", { condition });
    const deeds = {
      "check.roll": { test: "agility" },
      "turn.act": { deed: "lie-down" },
      "attack.make": { turnId: "any", targetId: gleb.id, weaponId: "any", count: 1 },
      "grenade.throw": { turnId: "any" },
      "wound.treat": { patientId: gleb.id, woundId: "any" },
      "gear.repair": { ownerId: gleb.id, thingId: "any" },
      "find.identify": { findId },
      "find.share": { findId },
    };
    for (const [type, input] of Object.entries(deeds)) {
      expect(
        refusalOf(() => vera.does(type, input)),
        type,
      ).toBe("unable");
    }
  });

  test("is neither given the turn nor made the prey", () => {
    const { vera } = fight({ vera: {}, gleb: {}, bandit: { npc: true } });
    vera.isRuled("condition.set", { condition: "out" });
    const refusals = ["turn.give", "prey.set"].map((type) => refusalOf(() => vera.isRuled(type)));
    expect(refusals).toEqual(["unable", "unable"]);
  });

  test("is not waited for: an open defence is the GM's", () => {
    const { vera, bandit, gm, dice } = fight(
      { vera: {}, bandit: { npc: true, weapons: ["knife"] } },
      "foes",
    );
    dice.next(18);
    bandit.attacks(vera, 1);
    expect(ownWaits(vera.seat.view)).toMatchObject([{ kind: "prompt" }]);
    vera.isRuled("condition.set", { condition: "dying" });
    expect(ownWaits(vera.seat.view)).toEqual([]);
    expect(ownWaits(gm.view).map(({ kind }) => kind)).toContain("prompt");
  });

  test("may still be asked for a roll by name, until they die", () => {
    const { vera, gm } = scene({ vera: {} });
    vera.isRuled("condition.set", { condition: "dying" });
    gm.send({ type: "check.request", characterIds: [vera.id], test: "endurance" });
    expect(ownWaits(vera.seat.view)).toHaveLength(1);
    vera.isRuled("condition.set", { condition: "dead" });
    expect(gm.prompts).toEqual([]);
  });
});

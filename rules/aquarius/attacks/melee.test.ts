import { describe, expect, test } from "vitest";
import { refusalOf } from "@/rules/testing/refusal-of";
import { totals } from "@/rules/testing/scripted-dice";
import { fight } from "./testing";

const FENCER = { strength: 3, agility: 3, skills: { fencing: 2, boxing: 4 }, weapons: ["sword"] };

describe("[melee]", () => {
  test("the weapon's skill against 5 if undefended, then Strength + its bonus", () => {
    const { nil, thug, dice } = fight({ nil: FENCER, thug: {} });
    dice.next(totals(5, 5), totals(7, 16));
    nil.strikes(thug);
    thug.standsStill();
    expect([nil.pool, nil.damage]).toEqual([
      ["Agility 3", "Fencing 2"],
      ["Strength 3", "Sword 4"],
    ]);
    expect(thug.wounds).toEqual(["light"]);
  });

  test("a block takes the best of the three skills, and can stop the blow", () => {
    const { nil, thug, dice } = fight({
      nil: FENCER,
      thug: { skills: { boxing: 1, "close-combat": 3 } },
    });
    dice.next(totals(5, 15), totals(5, 16));
    nil.strikes(thug);
    thug.blocks();
    expect(thug.defence).toEqual(["Agility 2", "Close combat 3"]);
    expect(nil.card.roll.outcome).toBe("failure");
  });

  test("an NPC blocks if that has more dice than a dodge", () => {
    const { nil, thug } = fight(
      { nil: FENCER, thug: { npc: true, skills: { boxing: 3, dodge: 1 } } },
      { seed: 1 },
    );
    nil.strikes(thug);
    expect(thug.defence).toContain("Boxing 3");
  });

  test.each([{ awareness: "asleep" }, { awareness: "unconscious" }, { helpless: true }])(
    "%j is difficulty 0, and is not asked",
    (sheet) => {
      const { nil, thug } = fight({ nil: FENCER, thug: { sheet } }, { seed: 1 });
      nil.strikes(thug);
      expect(nil.card.roll).toMatchObject({ difficulty: 0, opponent: null, outcome: "success" });
    },
  );

  test("wounds and fatigue reduce the damage, and further actions do not", () => {
    const { nil, thug, dice } = fight(
      { nil: { ...FENCER, wounds: ["light"], sheet: { fatigue: 1 } }, thug: {} },
      { seed: 1 },
    );
    dice.next(6);
    nil.strikes(thug, { actions: 2 });
    thug.standsStill();
    expect(nil.pool).toContain("further-actions -1");
    expect(nil.damage).toEqual(["Strength 3", "Sword 4", "wounded -1", "tired -1"]);
  });

  test("a blow reaches two metres", () => {
    const { nil, thug } = fight({ nil: FENCER, thug: {} });
    expect(refusalOf(() => nil.strikes(thug, { metres: undefined }))).toBe("out-of-reach");
    expect(refusalOf(() => nil.strikes(thug, { metres: 2 }))).toBeNull();
  });
});

test("[martial-arts] each style adds to the hit, or to the damage of bare hands", () => {
  const skills = [
    { skill: "martial-arts", field: "Aikido", level: 1, style: "hit" },
    { skill: "martial-arts", field: "Sambo", level: 2, style: "damage" },
  ];
  const blow = (weapons) => {
    const { nil, thug } = fight(
      { nil: { weapons, sheet: { skills } }, thug: { sheet: { helpless: true } } },
      { seed: 1 },
    );
    nil.strikes(thug);
    return [nil.pool.at(-1), nil.damage.at(-1)];
  };
  expect(blow([])).toEqual(["Martial arts: Aikido 1", "Martial arts: Sambo 2"]);
  expect(blow(["knife"])).toEqual(["Martial arts: Aikido 1", "Knife 2"]);
});

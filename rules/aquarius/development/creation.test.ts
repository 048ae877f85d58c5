import { describe, expect, test } from "vitest";
import { refusalOf } from "@/rules/testing/refusal-of";
import { scene } from "../testing/scene";
import { STARTING_ATTRIBUTES } from "../characters/attributes";
import { faultsIn } from "./build";
import { xpLeft } from "./prices";
import { READY_MADE } from "./ready-made";

function newcomer() {
  const { game, gm } = scene({});
  const lena = game.seat("Lena");
  const submit = ({ attributes = {}, ...build } = {}, characterId = undefined) =>
    lena.send({
      type: "character.submit",
      characterId,
      name: "Zoya",
      build: { attributes: { ...STARTING_ATTRIBUTES, ...attributes }, ...build },
    });
  return { game, gm, lena, submit, made: () => lena.view.all("character")[0] };
}

describe("[creation]", () => {
  test("attribute points cost 5, skill points 1, 2 or 4, and the rest carries into play", () => {
    const { submit, made } = newcomer();
    const skills = [
      { skill: "shooting", level: 3 },
      { skill: "fencing", level: 2 },
      { skill: "magic", level: 1 },
    ];
    submit({
      attributes: { agility: 4, luck: 2 },
      skills,
      weapons: [{ type: "firearm", row: "ak47" }],
    });
    expect(made().sheet).toMatchObject({
      xp: 100 - 20 - 3 - 4 - 4,
      luck: 2,
      weapons: [{ rounds: 30 }],
    });
  });

  test.each([
    [
      "over-budget",
      {
        attributes: { strength: 5, agility: 5, endurance: 5, education: 5, reasoning: 5, luck: 2 },
      },
    ],
    ["level-too-high", { attributes: { agility: 6 } }],
    ["level-too-high", { skills: [{ skill: "dodge", level: 6 }] }],
    ["attribute-too-low", { attributes: { luck: 0 } }],
    [
      "bought-twice",
      {
        skills: [
          { skill: "dodge", level: 1 },
          { skill: "dodge", level: 1 },
        ],
      },
    ],
    ["no-such-row", { skills: [{ skill: "juggling", level: 1 }] }],
    ["no-such-row", { weapons: [{ type: "melee", row: "ak47" }] }],
  ])("%s refuses %j, and makes nobody", (code, build) => {
    const { submit, made } = newcomer();
    expect(refusalOf(() => submit(build))).toBe(code);
    expect(made()).toBeUndefined();
  });

  test("the sheet plays only once the GM approves, and can be returned and sent again", () => {
    const { game, gm, lena, submit, made } = newcomer();
    const other = game.seat("Oleg");
    submit();
    const { id: characterId } = made();
    const roll = () => lena.send({ type: "check.roll", characterId, test: { attribute: "luck" } });
    expect(refusalOf(roll)).toBe("not-in-play");
    expect(other.view.all("character")).toEqual([]);

    gm.send({ type: "character.return", characterId, remark: "Spend something" });
    expect(made()).toMatchObject({ status: "returned", remark: "Spend something" });
    submit({ attributes: { luck: 3 } }, characterId);
    gm.send({ type: "character.approve", characterId });
    expect(made()).toMatchObject({ status: "active", sheet: { luck: 3 } });
    expect(other.view.all("character")).toMatchObject([{ name: "Zoya", sheet: null }]);
    expect(refusalOf(() => submit({}, characterId))).toBe("already-approved");
  });

  test.each(READY_MADE.map(({ id }) => id))(
    "the ready-made %s is a legal build with xp to spare",
    (templateId) => {
      const { lena, made } = newcomer();
      lena.send({ type: "character.take", templateId, locale: "ru" });
      expect(faultsIn(lena.view, made().sheet)).toEqual([]);
      expect(made().sheet.xp).toBe(xpLeft(lena.view, made().sheet));
      expect(made().sheet.xp).toBeGreaterThan(0);
      expect(made().sheet.xp).toBeLessThan(8);
    },
  );
});

describe("[branches]", () => {
  const language = (field) => ({ skill: "language", field, level: 2 });

  test("each field is bought on its own", () => {
    const { submit, made } = newcomer();
    submit({ skills: [language("Latin"), language("Greek")] });
    expect(made().sheet.xp).toBe(96);
  });

  test.each([
    ["branch-needs-field", [language(null)]],
    ["bought-twice", [language("Всё"), language("все")]],
    [
      "bought-twice",
      ["Telepathy", "Телепатия"].map((field) => ({ skill: "psychic", field, level: 1 })),
    ],
    ["skill-not-branched", [{ skill: "dodge", field: "Left", level: 1 }]],
    ["art-needs-style", [{ skill: "martial-arts", field: "Judo", level: 1 }]],
  ])("%s refuses %j", (code, skills) => {
    expect(refusalOf(() => newcomer().submit({ skills }))).toBe(code);
  });
});

test("[traits] have their prices, and a flaw gives xp back", () => {
  const { submit, made } = newcomer();
  submit({
    traits: ["sniper", "blessed", "believer"],
    ownTraits: [{ name: "One eye", price: -4 }],
  });
  expect(made().sheet.xp).toBe(100 - 5 - 15 + 4);
});

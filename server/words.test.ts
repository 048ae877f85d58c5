import { expect, test } from "vitest";
import { briefOf } from "@/rules/core/prompts/brief";
import { RULESETS } from "@/rules/registry";
import { fight } from "@/rules/zone/testing/scene";
import { Messages } from "./messages";
import { entryText, wordsOf } from "./words";

test.each(Object.values(RULESETS))(
  "every kind of entry in $id has words",
  ({ entries, wording }) => {
    expect(Object.keys(wording).sort()).toEqual([...entries.keys()].sort());
  },
);

const said = (kind, view) =>
  entryText(RULESETS.zone, { kind, view }, wordsOf(new Messages(), "en", "zone"));
const die = (face, critical = null) => ({ total: face, die: { face, parts: [], critical } });

test("an attack's text names its criticals, and a find's who told of it", () => {
  const attack = {
    actor: { name: "Vera" },
    mode: "single",
    dice: [die(20, "success")],
    hits: [true],
  };
  expect(said("attack", attack)).toMatch(/critical success/i);
  expect(said("attack", { ...attack, dice: [die(12)] })).not.toMatch(/critical/i);
  const find = { looks: "A stone", nature: { name: "Medusa", properties: "Warm" }, toldBy: "Gleb" };
  expect(said("discovery", find)).toContain("Gleb");
});

test.each(Object.values(RULESETS))("every prompt of $id has a brief", ({ topics, prompts }) => {
  const briefed = topics.flatMap(({ briefs }) => briefs ?? []).map(({ kind }) => kind);
  expect(briefed.sort()).toEqual([...prompts.keys()].sort());
});

test.each([
  ["en", "The chance is to escape them all. Hits on average: Dodge — 1.6; Block — 1.8."],
  ["ru", "Указан шанс уйти от всех. Попаданий в среднем: Уклониться — 1,6; Блокировать — 1,8."],
])("a notice in %s says what a defence is worth against several hits", (locale, worth) => {
  const { vera, foe, dice } = fight(
    { vera: { agility: 14 }, foe: { npc: true, weapons: ["knife"] } },
    "foes",
  );
  dice.next([20, 16]);
  foe.attacks(vera, 2);
  const { view } = vera.seat;
  const words = wordsOf(new Messages(), locale, "zone");
  const { facts, answers } = briefOf(RULESETS.zone.topics, view.all("prompt")[0], view, words);
  expect(facts).toContain(worth);
  expect(answers.map(({ chance }) => chance)).toEqual([0.1, 0, undefined]);
});

test("a line's text names its voice, and never a hidden speaker", () => {
  const line = { author: { name: "Dasha" }, to: null, text: "Hi", speaker: null };
  const irina = { voice: "character", speaker: { name: "Irina" } };
  expect(
    [
      { voice: null },
      { voice: "self" },
      { voice: "narrator" },
      { voice: "character" },
      { ...irina, to: ["Gleb", "Vera"] },
    ].map((voiced) => said("chat", { ...line, ...voiced })),
  ).toEqual([
    "Dasha says: Hi",
    "Dasha (out of character) says: Hi",
    "Narration: Hi",
    "Someone (Dasha) says: Hi",
    "Irina (Dasha, Whisper to Gleb, Vera) says: Hi",
  ]);
});

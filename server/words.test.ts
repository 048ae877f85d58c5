import { expect, test } from "vitest";
import { RULESETS } from "@/rules/registry";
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

import { expect, test } from "vitest";
import { aquarius } from "@/rules/aquarius";
import { RULESETS } from "@/rules/registry";
import { Game } from "@/rules/testing/game";
import { rowUses } from "./row-uses";

test("a row's users are the ready-made who carry it, their encounters, and the sheets that have it", () => {
  const game = new Game(aquarius);
  const pistol = () => rowUses(game.reader, "weapons").find(({ id }) => id === "pm");
  const foe = aquarius
    .templates(game.reader)
    .find(({ npc, name }) => npc && pistol().templates.includes(name));
  const foes = [{ templateId: foe.id, name: "Guard" }];
  game.gm.send({ type: "encounter.save", name: "The gate", kind: "arrival", foes });
  expect(pistol()).toMatchObject({ holders: [], encounters: ["The gate"] });

  game.gm.send({ type: "character.add", templateId: foe.id, name: "Boris" });
  expect(pistol().holders).toEqual(["Boris"]);
});

test.each(Object.values(RULESETS))("every table of $id can be asked about", (ruleset) => {
  const { reader } = new Game(ruleset);
  const uses = ruleset.ruleTables.flatMap(({ name }) => rowUses(reader, name));
  expect(uses.length).toBeGreaterThan(5);
  for (const { templates } of uses) expect(templates).not.toEqual([]);
});

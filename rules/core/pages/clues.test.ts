import { expect, test } from "vitest";
import { aquarius } from "@/rules/aquarius";
import { Game } from "@/rules/testing/game";
import { zone } from "@/rules/zone";
import { cluesIn } from "./clues";
import { masked } from "./masking";
import { diceIn, rollFinder } from "./rolls";

const finderOf = (ruleset) => rollFinder(ruleset.namedTests(new Game(ruleset).gm.view));
const findRolls = finderOf(aquarius);
const short = ({ test, number }) => `${test.id} ${number}`;
const read = (text) =>
  cluesIn(text, findRolls).map(({ title, text, rolls, leads, remarks }) => {
    return { title, text, leads, remarks, rolls: rolls.map(short) };
  });

test.each([
  ["Медицина 10", ["medicine 10"]],
  ["Observation (15), then first aid: 5.", ["observation 15", "first-aid 5"]],
  ["проверка наблюдательности 20 или **Обман** 15", ["observation 20", "deception 15"]],
  ["Легкая атлетика (СЛ 10), Science (chemistry) 15", ["athletics 10", "science 15"]],
  ["Strength 2d6, Agility -2, Lawn 10, Luck 50%, `Law 5`, [[Law 5]], %%Law 5%%", []],
])("the rolls in %j", (text, rolls) => {
  expect(findRolls(masked(text)).map(short)).toEqual(rolls);
});

test.each([
  ["The stain is old. It came by sea.", "The stain is old"],
  ["A note from Mrs. Hale", "A note from Mrs. Hale"],
  ["Билет до пос. Лесной", "Билет до пос. Лесной"],
])("the title of the clue %j", (words, title) => {
  expect(cluesIn(`Medicine 10 → ${words}`, findRolls)[0].title).toBe(title);
});

test("a callout under a list item ends with it, and a colon may precede the arrow", () => {
  const text = "- Medicine 10 -> First\n  > [!note] Law 5 -> Never\n- Medicine 10: -> Second";
  expect(cluesIn(text, findRolls).map(({ title }) => title)).toEqual(["First", "Second"]);
});

test("each game has its own tests", () => {
  expect(finderOf(zone)("Мудрость 12, Repair 14, Медицина 10").map(short)).toEqual([
    "wisdom 12",
    "repair 14",
  ]);
});

test("dice are found in both alphabets, and not in addresses or plates", () => {
  const text = "2к6 монет, d20+1, 3D6 - 2; дом 5к1, К417, 4d6x";
  expect(diceIn(text).map(({ start, end }) => text.slice(start, end))).toEqual([
    "2к6",
    "d20+1",
    "3D6 - 2",
  ]);
});

test("a roll, an arrow and words are a clue, whose links are leads and whose secrets stay behind", () => {
  const text = [
    "- **Medicine 10** → Salt on the boots. He came by [[Old pier|water]]. %%He lies.%%",
    "Law 5 gets them in. Persuasion 15 or Deception 20 -> **The key**: it is new",
  ].join("\r\n");
  expect(read(text)).toEqual([
    {
      title: "Salt on the boots",
      text: "He came by water.",
      rolls: ["medicine 10"],
      leads: ["Old pier"],
      remarks: ["%%He lies.%%"],
    },
    {
      title: "The key",
      text: "it is new",
      rolls: ["persuasion 15", "deception 20"],
      leads: [],
      remarks: [],
    },
  ]);
});

test("each row of a table with a clue column is a clue, with or without a roll", () => {
  const text = [
    "| Где | Улика | Проверка | Ведёт к |",
    "|---|:--|---|---|",
    "| [[Пирс\\|на пирсе]] | Мокрый канат | Техника 15 | [[Маяк]] |",
    "| — | Записка | | Склад |",
    "",
    "| Вещь | Цена |",
    "|---|---|",
    "| Фонарь | 300 |",
  ].join("\n");
  expect(read(text)).toMatchObject([
    { title: "Мокрый канат", rolls: ["engineering 15"], leads: ["Маяк"] },
    { title: "Записка", rolls: [], leads: ["Склад"], remarks: [] },
  ]);
  expect(read(text)[0].remarks).toEqual(["Где: [[Пирс\\|на пирсе]]"]);
  expect(read("Clue | Skill | DC\n-|-|-\nAsh | Science | 20")[0].rolls).toEqual(["science 20"]);
});

test("callouts, quotations, comments and code hold no clues", () => {
  const clue = "Law 5 → A will";
  const places = [
    `> [!secret]\n> ${clue}`,
    `> Quiet.\n${clue}`,
    `%%\n${clue}\n%%`,
    `~~~\n${clue}\n~~~`,
  ];
  expect(read(places.join("\n\n"))).toEqual([]);
  expect(read("Room 10 → the stairs")).toEqual([]);
});

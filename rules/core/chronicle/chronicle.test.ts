import { expect, test } from "vitest";
import { RULESETS } from "@/rules/registry";
import { Game } from "@/rules/testing/game";
import { refusalOf } from "@/rules/testing/refusal-of";
import { recaps } from "./evenings";

test("evenings are numbered, and two GMs start or end one only once", () => {
  const game = new Game(RULESETS.aquarius);
  const { gm } = game;
  gm.send({ type: "evening.start", title: "Still Water" });
  const [{ id: eveningId }] = gm.view.all("evening");
  expect(refusalOf(() => gm.send({ type: "evening.start" }))).toBe("evening-under-way");

  gm.send({ type: "evening.end", eveningId });
  expect(refusalOf(() => gm.send({ type: "evening.end", eveningId }))).toBe("evening-over");
  gm.send({ type: "evening.start" });
  expect(gm.view.all("evening")).toMatchObject([
    { number: 1, title: "Still Water", start: { seq: 2 }, end: { seq: 3 } },
    { number: 2, start: { seq: 4 }, end: null },
  ]);
});

test("a recap is published once, and rewritten in its place", () => {
  const game = new Game(RULESETS.aquarius);
  const vera = game.seat("Vera");
  game.gm.send({ type: "evening.start" });
  const [{ id: eveningId }] = vera.view.all("evening");
  game.gm.send({ type: "evening.recap", eveningId, text: "We ran." });
  game.gm.send({ type: "evening.recap", eveningId, text: "We withdrew." });

  expect(vera.entries(recaps)).toMatchObject([{ view: { number: 1, text: "We withdrew." } }]);
});

test("a player pins what they can see, and a secret is refused as a missing entry is", () => {
  const game = new Game(RULESETS.aquarius);
  const vera = game.seat("Vera");
  game.gm.send({ type: "chat.say", text: "Aloud" });
  game.gm.send({ type: "chat.say", text: "Aside", audience: "gm" });
  const [open, secret] = game.gm.replica.entries;
  const pin = (entryId) => refusalOf(() => vera.send({ type: "entry.pin", entryId }));

  expect([pin(open.id), pin(secret.id), pin("nothing")]).toEqual([null, "gone", "gone"]);
  expect(game.gm.replica.entries.map(({ pinned }) => pinned)).toEqual([true, false]);
});

import { expect, test } from "vitest";
import { aquarius } from "@/rules/aquarius";
import { Game } from "@/rules/testing/game";
import { refusalOf } from "@/rules/testing/refusal-of";
import { characters } from "../characters/character";
import { maySeeImage } from "../projection/records";
import { ONLOOKER } from "../viewer";
import { handoutEntries, handouts } from "./handouts";
import { uploadPrefix } from "./portraits";

function withLetter() {
  const game = new Game(aquarius);
  const [vera, gleb] = [game.seat("Vera"), game.seat("Gleb")];
  game.gm.send({ type: "handout.save", title: "Blackmail", text: "Burn this", imageId: "waxwork" });
  const handoutId = game.reader.all(handouts)[0].id;
  const show = (audience) => game.gm.send({ type: "handout.show", handoutId, audience });
  const seesPicture = (viewer) => maySeeImage(game.reader, viewer, "waxwork");
  return { game, vera, gleb, handoutId, show, seesPicture };
}

test("a handout reaches only those chosen, who learn nothing of each other", () => {
  const { vera, gleb, show, seesPicture } = withLetter();
  expect(vera.traffic).not.toMatch(/Blackmail|Burn this|waxwork/);

  show([vera.seatId]);
  expect(vera.view.all("handout")).toMatchObject([{ text: "Burn this", unread: true }]);
  expect(gleb.traffic).not.toMatch(/Blackmail|Burn this|waxwork/);
  expect([vera.viewer, gleb.viewer, ONLOOKER].map(seesPicture)).toEqual([true, false, false]);

  const frames = vera.received.length;
  show([vera.seatId, gleb.seatId]);
  expect(vera.received).toHaveLength(frames);
  expect(gleb.entries(handoutEntries)).toHaveLength(1);
});

test("showing again tells nobody twice, and a latecomer finds it without being told", () => {
  const { game, vera, gleb, handoutId, show, seesPicture } = withLetter();
  show("all");
  vera.send({ type: "handout.read", handoutId });
  show("all");
  const unread = [vera, gleb, game.seat("Late")].map(({ view }) => view.all("handout")[0].unread);
  expect(unread).toEqual([false, true, false]);
  expect(vera.entries(handoutEntries)).toHaveLength(1);
  expect(seesPicture(ONLOOKER)).toBe(true);
});

test("a handout shown to all is the latest, though one player had it earlier", () => {
  const { game, vera, show } = withLetter();
  show([vera.seatId]);
  game.gm.send({ type: "handout.save", title: "Map", text: "North" });
  const map = game.reader.all(handouts).find(({ title }) => title === "Map");
  game.gm.send({ type: "handout.show", handoutId: map.id });
  show("all");
  const newestFirst = vera.view.all("handout").toSorted((a, b) => b.at - a.at);
  expect(newestFirst.map(({ title }) => title)).toEqual(["Blackmail", "Map"]);
});

test("hiding takes the text and the picture back, and later edits stay secret", () => {
  const { game, vera, handoutId, show, seesPicture } = withLetter();
  show("all");
  game.gm.send({ type: "handout.hide", handoutId });
  expect(vera.view.all("handout")).toEqual([]);
  expect(seesPicture(vera.viewer)).toBe(false);
  game.gm.send({ type: "handout.save", handoutId, title: "Forgery", text: "Never happened" });
  vera.send({ type: "handout.read", handoutId });
  expect(vera.traffic).not.toMatch(/Forgery|Never happened/);
});

test("an empty handout, an unknown seat and a player's edit are refused", () => {
  const { game, vera, handoutId, show } = withLetter();
  expect(refusalOf(() => game.gm.send({ type: "handout.save", title: "Blank", text: " " }))).toBe(
    "handout-empty",
  );
  expect(refusalOf(() => show(["nobody"]))).toBe("no-such-seat");
  expect(refusalOf(() => vera.send({ type: "handout.show", handoutId }))).toBe("gm-only");
});

test("a portrait is its player's to set, and is as secret as its character", () => {
  const { game, vera, gleb } = withLetter();
  vera.send({ type: "character.take", templateId: "shooter" });
  const characterId = game.reader.all(characters)[0].id;
  const face = `${uploadPrefix(vera.viewer.seatId)}face`;
  const command = { type: "portrait.set", characterId, imageId: face };
  expect(refusalOf(() => gleb.send(command))).toBe("not-your-character");
  vera.send(command);
  expect(maySeeImage(game.reader, gleb.viewer, face)).toBe(true);
  game.gm.send({ type: "character.update", characterId, hidden: true });
  expect(maySeeImage(game.reader, gleb.viewer, face)).toBe(false);
});

import { describe, expect, test } from "vitest";
import { scene } from "@/rules/aquarius/testing/scene";
import { refusalOf } from "@/rules/testing/refusal-of";
import { split } from "@/rules/testing/split";
import { LIMITS } from "../limits";
import { clues } from "./clue";
import { learnings } from "./learning";
import { knownBy } from "./lookup";

const SECRET = /Lake water|pondweed|"kind":"(clue|learning|knowledge)"/;

function table() {
  const made = scene({
    irina: {},
    gleb: {},
    vera: {},
    shade: { npc: true, hidden: true },
  });
  const { gm, game } = made;
  gm.send({ type: "clue.save", title: "Lake water", text: "And pondweed", leads: ["Weir"] });
  const clueId = game.reader.all(clues)[0].id;
  const give = (...to) =>
    gm.send({ type: "clue.give", clueId, characterIds: to.map(({ id }) => id) });
  const tell = (from, ...to) => from.does("clue.tell", { clueId, toIds: to.map(({ id }) => id) });
  const known = ({ seat, id }) => knownBy(seat.view, id, clueId);
  return { ...made, clueId, give, tell, known };
}

const titles = ({ seat }) => seat.view.all("clue").map(({ title }) => title);

describe("giving a clue", () => {
  test("reaches one player, without where it leads, and sends the others nothing", () => {
    const { irina, gleb, game, give } = table();
    const watcher = game.seat("Watcher", "spectator");
    const before = [gleb.seat.received.length, watcher.received.length];
    expect(irina.seat.traffic).not.toMatch(SECRET);
    give(irina);
    expect(titles(irina)).toEqual(["Lake water"]);
    expect(irina.seat.traffic).not.toContain("Weir");
    expect([gleb.seat.received.length, watcher.received.length]).toEqual(before);
  });

  test("to two in different scenes tells neither of the other", () => {
    const { irina, gleb, vera, game, give, known } = table();
    split(game, "Morgue", [irina]);
    give(irina, gleb, vera);
    expect([known(irina).where, known(gleb).where]).toEqual(["Morgue", ""]);
    expect(gleb.seat.latest(learnings).learners).toMatchObject([{ name: "gleb" }]);
  });

  test("twice changes nothing, and one undo takes it back, words and all", () => {
    const { irina, game, give } = table();
    give(irina);
    give(irina);
    expect(irina.seat.entries(learnings)).toHaveLength(1);
    game.undo();
    expect(JSON.stringify(game.snapshot(irina.seat.viewer))).not.toMatch(/Lake water|pondweed/);
  });

  test("an edit reaches those who know it, and a removal takes it from them", () => {
    const { irina, gm, clueId, give, known } = table();
    give(irina);
    gm.send({ type: "clue.save", clueId, title: "River water" });
    expect(irina.seat.view.find("clue", clueId)).toMatchObject({ text: "And pondweed" });
    expect(titles(irina)).toEqual(["River water"]);
    gm.send({ type: "clue.remove", clueId });
    expect([titles(irina), known(irina)]).toEqual([[], undefined]);
  });

  test("what a character knows goes with it to another player", () => {
    const { irina, gleb, gm, give } = table();
    give(irina);
    gm.send({ type: "character.assign", characterId: irina.id, seatId: gleb.seat.seatId });
    expect([titles(irina), titles(gleb)]).toEqual([[], ["Lake water"]]);
  });

  test("a page's clue is one record, however its words are edited", () => {
    const { irina, gleb, gm, game } = table();
    const clue = { pageId: "morgue", key: "k", title: "A bracelet" };
    gm.send({ type: "clue.give", clue, characterIds: [irina.id] });
    gm.send({ type: "clue.give", clue: { ...clue, text: "Cut off" }, characterIds: [gleb.id] });
    game.undo();
    expect(irina.seat.view.all("clue")).toMatchObject([{ title: "A bracelet", text: "Cut off" }]);
    expect(titles(gleb)).toEqual([]);
  });

  test("the GM can make one forget, and those whom they told still know", () => {
    const { irina, gleb, gm, clueId, give, tell } = table();
    give(irina);
    tell(irina, gleb);
    gm.send({ type: "knowledge.forget", characterId: irina.id, thingId: clueId });
    expect([titles(irina), titles(gleb)]).toEqual([[], ["Lake water"]]);
  });

  test("a campaign holds only so many", () => {
    const { gm, game } = table();
    const [first] = game.reader.all(clues);
    game.arrange((tx) => {
      for (let made = 1; made < LIMITS.clues; made++) tx.put(clues, { ...first, id: `c${made}` });
    });
    expect(refusalOf(() => gm.send({ type: "clue.save", title: "One more" }))).toBe("clue-limit");
  });
});

describe("telling", () => {
  test("records who told whom, and leaves the rest out", () => {
    const { irina, gleb, vera, give, tell, known } = table();
    give(irina);
    tell(irina, gleb);
    expect(known(irina).told).toEqual({ [gleb.id]: "gleb" });
    expect(known(gleb).heard).toEqual({ by: { id: irina.id, name: "irina" }, with: [] });
    expect(vera.seat.traffic).not.toMatch(SECRET);
    tell(gleb, vera);
    expect(known(irina).told).toEqual({ [gleb.id]: "gleb" });
  });

  test("does not show the teller who knew already", () => {
    const heardBack = (glebKnows) => {
      const { irina, gleb, give, tell, known } = table();
      give(irina, ...(glebKnows ? [gleb] : []));
      tell(irina, gleb);
      const names = irina.seat.entries(learnings).map(({ view }) => view.learners.length);
      return [Object.values(known(irina).told), names];
    };
    expect(heardBack(true)).toEqual(heardBack(false));
  });

  test("is refused for an unknown clue exactly as for none, and for another's character", () => {
    const { irina, gleb, clueId, give, tell } = table();
    expect(refusalOf(() => tell(irina, gleb))).toBe("not-known");
    const none = { clueId: "none", toIds: [gleb.id] };
    expect(refusalOf(() => irina.does("clue.tell", none))).toBe("not-known");
    give(irina);
    const theft = { type: "clue.tell", clueId, characterId: irina.id, toIds: [gleb.id] };
    expect(refusalOf(() => gleb.seat.send(theft))).toBe("not-your-character");
  });

  test("needs a listener who is here, seen and alive, and a teller who can speak", () => {
    const { irina, gleb, vera, shade, gm, game, give, tell } = table();
    give(irina);
    split(game, "Weir", [vera]);
    const edit = ({ id }, edit) => gm.send({ type: "sheet.update", characterId: id, edit });
    edit(gleb, { life: "dead" });
    expect([vera, shade, gleb, irina].map((to) => refusalOf(() => tell(irina, to)))).toEqual([
      "listener-gone",
      "no-such-character",
      "past-hearing",
      "nobody-to-tell",
    ]);
    edit(gleb, { life: "alive" });
    edit(irina, { awareness: "asleep" });
    expect(refusalOf(() => tell(irina, gleb))).toBe("past-telling");
  });

  test("by someone hidden names nobody", () => {
    const { irina, shade, give, tell, known } = table();
    give(shade);
    tell(shade, irina);
    expect(known(irina).heard).toEqual({ by: null, with: [] });
    expect(irina.seat.traffic).not.toMatch(new RegExp(`shade|${shade.id}`));
  });

  test("sent twice is told once, and undo takes it back", () => {
    const { irina, gleb, game, give, tell, known } = table();
    give(irina);
    tell(irina, gleb);
    tell(irina, gleb);
    expect(gleb.seat.entries(learnings)).toHaveLength(1);
    game.undo();
    expect([titles(gleb), known(irina).told]).toEqual([[], {}]);
  });
});

import { expect, test } from "vitest";
import { Game } from "@/rules/testing/game";
import { refusalOf } from "@/rules/testing/refusal-of";
import { split } from "@/rules/testing/split";
import { toy, toyCharacters } from "@/rules/testing/toy";
import { createCharacter } from "../characters/create";
import { chatEntries, diceEntries } from "./topic";

/** Ann and Belova are at the morgue; Bob and Cyd stay behind. */
function table() {
  const game = new Game(toy);
  const [ann, bob, cyd] = ["Ann", "Bob", "Cyd"].map((name) => {
    const seat = game.seat(name);
    seat.send({ type: "character.take", templateId: "hero", name: `${name}’s hero` });
    const { id } = game.reader.all(toyCharacters).find(({ seatId }) => seatId === seat.seatId);
    return Object.assign(seat, { id });
  });
  const belova = game.arrange((tx) =>
    createCharacter(tx, { name: "Belova", npc: true, sheet: { gold: 0, fame: 0 } }),
  );
  const morgue = split(game, "Morgue", [ann, belova]);
  return { game, gm: game.gm, ann, bob, cyd, belova, morgue };
}
const as = ({ id }) => ({ characterId: id });
const says = (seat, text, voice, audience?) =>
  seat.send({ type: "chat.say", text, voice, audience });
const heard = (seat) => seat.entries(chatEntries).map(({ view }) => view.text);
const last = (seat) => seat.entries(chatEntries).at(-1).view;

test("speech and narration stay in the scene, and table talk reaches everyone", () => {
  const { gm, ann, bob, belova, morgue } = table();
  bob.received.length = 0;
  gm.looking = morgue;
  says(gm, "Chlorine.", "narrator");
  expect(last(ann)).toMatchObject({ voice: "narrator", speaker: null });
  says(gm, "No notes.", as(belova));
  expect(last(ann)).toMatchObject({ voice: "character", speaker: { name: "Belova" } });
  says(ann, "Why?", as(ann));
  says(ann, "As a script says it", undefined);
  expect(last(ann)).toMatchObject({ voice: null, author: { name: "Ann" }, to: null });
  says(ann, "brb", "self");
  says(gm, "Thunder.", "narrator", "table");
  expect(heard(bob)).toEqual(["brb", "Thunder."]);
  expect(bob.traffic).not.toContain("Belova");
});

test("a whisper goes to several seats, and in character only to those who are here", () => {
  const { gm, ann, bob, cyd, belova } = table();
  says(ann, "pizza?", "self", [bob.seatId]);
  says(gm, "A chill.", "narrator", [ann.seatId, cyd.seatId]);
  says(bob, "Psst.", as(bob), [cyd.seatId]);
  expect([ann, bob, cyd].map(heard)).toEqual([
    ["pizza?", "A chill."],
    ["pizza?", "Psst."],
    ["A chill.", "Psst."],
  ]);
  expect(refusalOf(() => says(bob, "Ann!", as(bob), [ann.seatId]))).toBe("out-of-earshot");
  expect(refusalOf(() => says(gm, "Bob!", as(belova), [bob.seatId]))).toBe("out-of-earshot");
  expect(refusalOf(() => says(bob, "All!", as(bob), "table"))).toBe("speech-stays-here");
});

test("nobody takes a voice that is not theirs, or not here", () => {
  const { gm, ann, bob, cyd, belova } = table();
  expect(refusalOf(() => says(ann, "Hi", "narrator"))).toBe("gm-only");
  expect(refusalOf(() => says(ann, "Hi", as(belova)))).toBe("not-your-character");
  expect(refusalOf(() => says(bob, "Hi", as(cyd)))).toBe("not-your-character");
  expect(refusalOf(() => says(bob, "Hi", as(belova)))).toBe("no-such-character");
  gm.looking = "only";
  expect(refusalOf(() => says(gm, "Hi", as(belova)))).toBe("speaker-elsewhere");
});

test("a hidden NPC speaks and rolls without a name", () => {
  const { gm, ann, belova } = table();
  const lurker = { characterId: belova.id };
  gm.send({ type: "character.update", ...lurker, hidden: true, name: "Lurker" });
  says(gm, "Leave.", lurker);
  gm.send({ type: "dice.roll", expression: "7", voice: lurker });
  expect(last(ann)).toMatchObject({ text: "Leave.", voice: "character", speaker: null });
  expect(last(gm).speaker.name).toBe("Lurker");
  expect(gm.entries(diceEntries)[0].view.speakerName).toBe("Lurker");
  expect(ann.entries(diceEntries)).toHaveLength(1);
  expect(ann.traffic).not.toContain("Lurker");
});

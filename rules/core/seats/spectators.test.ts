import { expect, test } from "vitest";
import { toyTable } from "@/rules/testing/toy-table";
import { privateTo } from "../characters/actor";
import { characters } from "../characters/character";
import { announce } from "../entries/notice";
import { phrase } from "../phrase";

test("a player who becomes a spectator gets whispers, and nothing private to their character", () => {
  const { game, gm, ann, characterId } = toyTable();
  const { seatId } = ann.viewer;
  const secretsAfter = (step) => {
    const from = ann.received.length;
    step();
    return ann.received.slice(from).flatMap(({ entries }) => entries.map(({ kind }) => kind));
  };
  const tell = () =>
    game.arrange((tx) => {
      const audience = privateTo(tx.get(characters, characterId));
      announce(tx, phrase("ruling-made"), { audience });
    });
  expect(secretsAfter(tell)).toEqual(["notice"]);

  gm.send({ type: "seat.update", seatId, role: "spectator" });
  expect(secretsAfter(tell)).toEqual([]);
  const whisper = () => gm.send({ type: "chat.say", text: "Psst", audience: [seatId] });
  expect(secretsAfter(whisper)).toEqual(["chat"]);
});

import { describe, expect, test } from "vitest";
import { RULESETS } from "@/rules/registry";
import { toyTable } from "@/rules/testing/toy-table";
import { prompts } from "../prompts/prompt";
import { loadRecords } from "../records/load";
import { Reader } from "../records/reader";
import { ANY_GM } from "../viewer";
import { withWaits } from "./settle";
import { camp } from "./testing";
import { waits } from "./wait";
import { ownWaits, waitsIn } from "./waiting";

describe.each(Object.values(RULESETS))("$id", (ruleset) => {
  test("a turn keeps its wait while it lasts, and undo starts a new one", () => {
    const { game, gm, vera, gleb, idOf, fight, listed } = camp(ruleset);
    fight("Vera", "Gleb");
    const [first] = ownWaits(vera.view);
    expect(first).toMatchObject({ kind: "turn", seatId: vera.seatId, characterId: idOf("Vera") });
    vera.send({ type: "chat.say", text: "Thinking" });
    expect(waitsIn(gleb.view)).toEqual([first]);

    vera.send({ type: "turn.end", turnId: first.subjectId });
    expect(listed(gm)).toEqual(["turn Gleb"]);
    game.undo();
    const [again] = ownWaits(vera.view);
    expect(again.subjectId).toBe(first.subjectId);
    expect(again.id).not.toBe(first.id);
    expect(again.since).toBeGreaterThan(first.since);
  });

  test("a hidden foe's turn and post are the GM's alone to know of", () => {
    const { gm, vera, idOf, fight, listed } = camp(ruleset);
    fight("Lurker", "Vera");
    gm.send({ type: "post.await", characterIds: [idOf("Lurker")] });
    expect(listed(gm)).toEqual(["turn Lurker", "post Lurker"]);
    expect(listed(vera)).toEqual([]);
    expect(vera.traffic).not.toContain(idOf("Lurker"));
    gm.send({ type: "character.update", characterId: idOf("Lurker"), hidden: false });
    expect(listed(vera)).toEqual(["turn Lurker", "post Lurker"]);
  });

  test("the GM is awaited in place of a spectator", () => {
    const { gm, vera, idOf, fight } = camp(ruleset);
    fight("Vera", "Gleb");
    gm.send({ type: "post.await", characterIds: [idOf("Vera")] });
    gm.send({ type: "seat.update", seatId: vera.seatId, role: "spectator" });
    expect(ownWaits(vera.view)).toEqual([]);
    expect(ownWaits(gm.view).map(({ kind }) => kind)).toEqual(["post", "turn"]);
  });

  test("a dead character's post is not awaited, unless the death is undone", () => {
    const { game, gm, gleb, idOf, kill, listed } = camp(ruleset);
    gm.send({ type: "post.await", characterIds: [idOf("Vera"), idOf("Gleb")] });
    kill("Vera");
    expect(listed(gm)).toEqual(["post Gleb"]);
    expect(gm.view.all("awaited-post")).toHaveLength(1);
    game.undo();
    expect(listed(gm)).toEqual(["post Gleb", "post Vera"]);
    kill("Vera");
    gleb.send({ type: "post.write", characterId: idOf("Gleb"), text: "Farewell." });
    expect(listed(gm)).toEqual(["post GM"]);
  });

  test("when the last one awaited dies, the GM's post is awaited", () => {
    const { gm, idOf, kill, listed } = camp(ruleset);
    gm.send({ type: "post.await", characterIds: [idOf("Vera")] });
    kill("Vera");
    expect(listed(gm)).toEqual(["post GM"]);
    gm.send({ type: "post.write", text: "Silence." });
    expect(listed(gm)).toEqual([]);
  });

  test("a campaign that was stored without waits gets them, the same each time", () => {
    const { game, gm, idOf, fight } = camp(ruleset);
    fight("Vera", "Gleb");
    gm.send({ type: "post.await", characterIds: [idOf("Gleb")] });
    const post = waitsIn(gm.view).at(-1);
    const older = game.store.everything().filter(({ kind }) => kind !== waits.kind);
    const open = (records) => withWaits(ruleset, loadRecords(ruleset, records), 777);
    const { store, upgraded } = open(older);
    expect(new Reader(ruleset, store).all(waits)).toMatchObject([
      { kind: "turn", characterId: idOf("Vera"), since: 777 },
      { kind: "post", characterId: idOf("Gleb"), since: post.since },
    ]);
    expect(open(older).upgraded).toEqual(upgraded);
    expect(open(store.everything()).upgraded).toEqual([]);
  });

  test("a question takes the place of the turn that it holds up; a secret one leaves no trace", () => {
    const { game, gm, gleb, idOf, fight, listed } = camp(ruleset);
    fight("Vera", "Gleb");
    const characterId = idOf("Vera");
    const prompt = { id: "p", kind: "any", actionId: null, at: 0, version: 1, data: null };
    const ask = (secret) =>
      game.arrange((tx) =>
        tx.put(prompts, { ...prompt, characterId, forGm: true, secret, blocks: [characterId] }),
      );
    const sent = gleb.traffic;
    ask(true);
    expect(listed(gm)).toEqual(["prompt Vera"]);
    expect(gleb.traffic).toBe(sent);
    ask(false);
    expect(listed(gleb)).toEqual(["prompt Vera"]);
  });
});

test("a prompt that undo reopens is a new wait", () => {
  const { game, gm, ann, characterId } = toyTable();
  gm.send({ type: "offer", characterId, stat: "gold", by: 1 });
  const [first] = ownWaits(ann.view);
  expect(first).toMatchObject({ kind: "prompt", subjectId: ann.prompts[0].id });
  gm.send({ type: "character.remove", characterId });
  expect(waitsIn(gm.view)).toEqual([]);
  game.undo();
  expect(ownWaits(ann.view)).toMatchObject([{ subjectId: first.subjectId }]);
  expect(ownWaits(ann.view)[0].id).not.toBe(first.id);
});

test("only the GM knows that someone waits to be let in", () => {
  const { game, gm, ann } = toyTable();
  const guest = { accountId: "new", name: "Zoya", role: "player", pending: true };
  game.commit(ANY_GM, { type: "seat.join", ...guest });
  expect(ownWaits(gm.view)).toMatchObject([{ kind: "seat", seatId: null }]);
  expect(waitsIn(ann.view)).toEqual([]);
});

import { describe, expect, test } from "vitest";
import { RULESETS } from "@/rules/registry";
import { refusalOf } from "@/rules/testing/refusal-of";
import { toyTable } from "@/rules/testing/toy-table";
import { notices } from "../entries/notice";
import { seats } from "../seats/seat";
import { camp, tend } from "./testing";
import { MOST_LAPSED_TURNS } from "./time-limit";
import { ownWaits, waitsIn } from "./waiting";

const limit = (seconds) => ({ type: "wait.limit", seconds });
const first = ({ view }) => waitsIn(view)[0];
const lines = (sitter) =>
  sitter.entries(notices).flatMap(({ view, struck }) => (struck ? [] : view.phrase.code));
const idle = (game, seconds) => tend(game, "none", seconds);

function offered(seconds) {
  const table = toyTable();
  table.gm.send(limit(seconds));
  table.gm.send({ type: "offer", characterId: table.characterId, stat: "gold", by: 1 });
  return { ...table, wait: first(table.ann) };
}

describe("a time limit", () => {
  test("is off by default; setting it times what is open from then, and lifting it frees them", () => {
    const { game, gm, ann, wait } = offered(null);
    tend(game, wait.id, 20);
    expect(first(ann)).toEqual(wait);
    expect(wait.dueAt).toBeUndefined();
    gm.send(limit(8));
    expect(first(ann)).toEqual({ ...wait, dueAt: wait.since + 21_000 + 8_000 });
    gm.send(limit(null));
    expect(first(ann)).toEqual(wait);
    expect(refusalOf(() => gm.send(limit(31 * 86_400)))).toBe("too-big");
  });

  test("reminds once, and then takes the default", () => {
    const { game, ann, bob, wait, sheet } = offered(8);
    tend(game, wait.id, 5);
    expect(first(ann)).toEqual(wait);
    tend(game, wait.id, 2);
    expect(first(ann)).toEqual({ ...wait, remindedAt: wait.since + 6_000 });
    expect(first(bob)).toEqual(wait);
    tend(game, wait.id, 3);
    expect(ann.prompts).toEqual([]);
    expect(sheet().gold).toBe(1);
    expect(lines(bob).filter((code) => code.startsWith("lapse"))).toEqual(["lapsed-default"]);
  });

  test("prefers a standing order that was given meanwhile", () => {
    const { game, ann, wait, sheet, characterId } = offered(8);
    ann.send({ type: "order.set", characterId, order: "bet", value: true });
    game.dice.next(3);
    tend(game, wait.id, 8);
    expect(sheet().gold).toBe(104);
    expect(lines(ann)).toContain("lapsed-order");
  });

  test.each([1, 6])("that was slept through after %i s starts afresh", (before) => {
    const { game, ann, wait } = offered(8);
    tend(game, wait.id, before);
    idle(game, 30 - before);
    tend(game, wait.id, 1, wait.since + 30_000);
    expect(first(ann)).toEqual({ ...wait, dueAt: wait.since + 39_000 });
  });

  test("gives the full warning after a reminder that was slept through", () => {
    const { game, ann, wait } = offered(40);
    idle(game, 38);
    tend(game, wait.id, 1, wait.since + 38_000);
    expect(first(ann).dueAt - first(ann).remindedAt).toBe(10_000);
  });

  test("does not run out on a seat that nobody holds", () => {
    const { game, ann, wait } = offered(8);
    game.arrange((tx) => tx.update(seats, ann.seatId, (seat) => void (seat.accountIds = [])));
    tend(game, wait.id, 20);
    expect(ann.prompts).toHaveLength(1);
  });
});

test("a nudge reaches only the one awaited, once a minute at most", () => {
  const { game, gm, ann, bob, wait } = offered(null);
  const nudge = (by) => refusalOf(() => by.send({ type: "wait.nudge", waitId: wait.id }));
  const heard = bob.traffic;
  expect(nudge(bob)).toBe("gm-only");
  nudge(gm);
  expect(first(ann).nudgedAt).toBe(wait.since + 1_000);
  expect(bob.traffic).toBe(heard);
  expect(nudge(gm)).toBe("nudged-just-now");
  idle(game, 60);
  nudge(gm);
  expect(first(ann).nudgedAt).toBe(wait.since + 62_000);
  ann.answer(false);
  expect(nudge(gm)).toBe("wait-over");
});

describe.each(Object.values(RULESETS))("$id", (ruleset) => {
  test("a turn that runs out is skipped, and undo gives it back with a new deadline", () => {
    const { game, gm, vera, fight, listed } = camp(ruleset);
    gm.send(limit(4));
    fight("Vera", "Lurker");
    const wait = first(vera);
    tend(game, wait.id, 4);
    expect(listed(gm)).toEqual(["turn Lurker"]);
    expect(first(gm).dueAt).toBeUndefined();
    expect(lines(vera)).toContain("lapsed-turn");
    game.undo();
    expect(lines(vera)).not.toContain("lapsed-turn");
    expect(first(vera).dueAt).toBe(wait.dueAt + 5_000);
  });

  test("when the last post is skipped, the GM's is awaited, for as long as it takes", () => {
    const { game, gm, vera, idOf, listed } = camp(ruleset);
    gm.send(limit(4));
    gm.send({ type: "post.await", characterIds: [idOf("Vera")] });
    tend(game, first(vera).id, 4);
    expect(lines(vera)).toContain("lapsed-post");
    expect(listed(gm)).toEqual(["post GM"]);
    expect(first(gm).dueAt).toBeUndefined();
  });

  test("a fight that everyone has left stops, until somebody moves", () => {
    const { game, gm, vera, gleb, fight } = camp(ruleset);
    gm.send(limit(4));
    fight("Vera", "Gleb");
    for (let turn = 0; turn < MOST_LAPSED_TURNS + 2; turn++) tend(game, first(gm).id, 4);
    expect(lines(gm).filter((code) => code === "lapsed-turn")).toHaveLength(MOST_LAPSED_TURNS);
    expect(lines(gm).at(-1)).toBe("time-limit-paused");
    vera.send({ type: "turn.end", turnId: first(vera).subjectId });
    expect(ownWaits(gleb.view)[0].dueAt).toBeDefined();
  });
});

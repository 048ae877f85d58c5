import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Outbox } from "./outbox";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** An outbox whose server fails with these statuses (0 is no answer), and then accepts. */
function facing(statuses, storageKey = expect.getState().currentTestName) {
  const [delivered, orphans] = [[], []];
  const outbox = new Outbox({
    storageKey,
    async deliver(letter) {
      delivered.push(letter);
      const status = statuses.shift();
      if (status !== undefined)
        throw status ? { data: { httpStatus: status } } : new Error("Failed to fetch");
    },
    onChange: () => undefined,
    onOrphan: (command, outcome) => orphans.push([command, outcome]),
  });
  return { outbox, delivered, orphans };
}

test("a command is repeated under one key until it is answered, and the next waits for it", async () => {
  const { outbox, delivered } = facing([0, 503, 429]);
  const outcomes = Promise.all([outbox.send("first"), outbox.send("second")]);
  await vi.runAllTimersAsync();

  expect(await outcomes).toEqual([null, null]);
  expect(delivered.map(({ command }) => command)).toEqual([
    "first",
    "first",
    "first",
    "first",
    "second",
  ]);
  expect(new Set(delivered.map(({ key }) => key)).size).toBe(2);
});

test("tapping again while a command is on its way sends nothing more", async () => {
  const { outbox, delivered } = facing([]);
  await Promise.all([outbox.send({ type: "fire" }), outbox.send({ type: "fire" })]);
  expect(delivered).toHaveLength(1);

  await outbox.send({ type: "fire" });
  expect(delivered).toHaveLength(2);
});

test.each([[[409]], [[500, 500, 500, 500, 500]]])(
  "after %j it gives the error and goes on",
  async (statuses) => {
    const { outbox } = facing([...statuses]);
    const outcomes = Promise.all([outbox.send("bad"), outbox.send("good")]);
    await vi.runAllTimersAsync();

    expect(await outcomes).toEqual([{ error: { data: { httpStatus: statuses[0] } } }, null]);
  },
);

test("the next page sends what this one could not, under the same key", async () => {
  const closed = facing([0]);
  void closed.outbox.send("roll");
  const reopened = facing([]);
  reopened.outbox.resume();
  await vi.advanceTimersByTimeAsync(0);

  expect(reopened.delivered).toEqual(closed.delivered);
  expect(reopened.orphans).toEqual([["roll", null]]);
});

import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Outbox } from "./outbox";
import { SeatStorage } from "./storage";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const HANG = "hang";
const failure = (httpStatus, code) => ({ data: { httpStatus, refusal: code && { code } } });

/** An outbox whose server fails in these ways (0 is no answer), and then accepts. */
function facing(answers) {
  const storage = new SeatStorage(expect.getState().currentTestName);
  const [delivered, news, link] = [[], [], { down: false, stalled: false }];
  const outbox = new Outbox({
    storage,
    async deliver(letter, { signal }) {
      delivered.push(letter);
      const answer = answers.shift();
      if (answer === HANG) await new Promise((_, fail) => signal.addEventListener("abort", fail));
      if (answer === 0) throw new Error("Failed to fetch");
      if (answer !== undefined) throw typeof answer === "number" ? failure(answer) : answer;
    },
    isDown: () => link.down,
    onStall: (stalled) => (link.stalled = stalled),
    onNews: (error) => news.push(error),
  });
  function say(text) {
    storage.setDraft("chat", text);
    return outbox.send(text, "chat");
  }
  const firstKey = () => storage.letters("outbox")[0].key;
  const commands = () => delivered.map(({ command }) => command);
  return { outbox, storage, delivered, news, link, say, firstKey, commands };
}

test("a command is repeated under one key until it is answered, and the next waits for it", async () => {
  const { outbox, delivered, commands } = facing([0, 503, 429]);
  const outcomes = Promise.all([outbox.send("first"), outbox.send("second")]);
  await vi.runAllTimersAsync();

  expect(await outcomes).toEqual([null, null]);
  expect(commands()).toEqual(["first", "first", "first", "first", "second"]);
  expect(new Set(delivered.map(({ key }) => key)).size).toBe(2);
});

test("a request that is never answered shows as a stall, and is made again under its key", async () => {
  const { outbox, delivered, link } = facing([HANG]);
  const outcome = outbox.send("roll");
  await vi.advanceTimersByTimeAsync(5000);
  expect(link.stalled).toBe(true);
  await vi.advanceTimersByTimeAsync(5000);

  expect(await outcome).toBeNull();
  expect(delivered).toEqual([delivered[0], delivered[0]]);
  expect(link.stalled).toBe(false);
});

test("only a true double tap is one command", async () => {
  const { outbox, link, say, commands } = facing([]);
  link.down = true;
  void outbox.send("roll");
  void outbox.send("roll");
  await vi.advanceTimersByTimeAsync(1000);
  void outbox.send("roll");
  void say("yes");
  void say("yes");
  link.down = false;
  await vi.runAllTimersAsync();

  expect(commands()).toEqual(["roll", "roll", "yes", "yes"]);
});

test.each([[[409]], [[500, 500, 500, 500, 500]]])(
  "after %j it gives the error and goes on",
  async (statuses) => {
    const { outbox } = facing([...statuses]);
    const outcomes = Promise.all([outbox.send("bad"), outbox.send("good")]);
    await vi.runAllTimersAsync();

    expect(await outcomes).toEqual([{ error: failure(statuses[0]) }, null]);
  },
);

test("the next page sends what this one could not, under the same key, and tells of a refusal", async () => {
  const closed = facing([0]);
  void closed.say("hello");
  const reopened = facing([409]);
  reopened.outbox.wake();
  await vi.advanceTimersByTimeAsync(0);

  expect(reopened.delivered).toEqual(closed.delivered);
  expect(reopened.news).toEqual([failure(409)]);
  expect(reopened.storage.draft("chat")).toBe("hello");
});

test("neither a delivery nor a refusal touches a draft begun since", async () => {
  const { storage, say } = facing([0, undefined, 409]);
  void say("taken");
  void say("refused");
  storage.setDraft("chat", "the next");
  await vi.runAllTimersAsync();
  expect(storage.draft("chat")).toBe("the next");

  storage.reopen(storage.letters("aside")[0].key);
  expect(storage.draft("chat")).toBe("refused");
  expect(storage.letters("aside").map(({ draft }) => draft.fields)).toEqual(["the next"]);
});

test("a letter that never left is recalled at once, and no tab sends it", async () => {
  const [writer, other] = [facing([]), facing([])];
  writer.link.down = other.link.down = true;
  const outcome = writer.say("typo");
  other.outbox.recall(other.firstKey(), "form");
  expect(writer.storage.draft("chat")).toBe("typo");

  writer.link.down = other.link.down = false;
  await vi.runAllTimersAsync();
  expect(await outcome).toEqual({ error: null });
  expect([...writer.delivered, ...other.delivered]).toEqual([]);
});

test("one that may have arrived comes back only when its key has been spent on nothing", async () => {
  const { outbox, storage, delivered, say, firstKey } = facing([0]);
  void say("typo");
  outbox.recall(firstKey(), "form");
  expect(storage.draft("chat")).toBeNull();
  await vi.runAllTimersAsync();

  expect(delivered[1]).toEqual({ key: delivered[0].key, command: { type: "log.read", seq: 0 } });
  expect(storage.draft("chat")).toBe("typo");
});

test("one that did arrive does not come back to be sent twice, and its author is told", async () => {
  const { outbox, storage, news, say, firstKey } = facing([0, failure(409, "key-reused")]);
  const outcome = say("typo");
  outbox.recall(firstKey(), "form");
  await vi.runAllTimersAsync();

  expect(await outcome).toBeNull();
  expect(storage.draft("chat")).toBeNull();
  expect(news).toEqual([{ data: { refusal: { code: "already-delivered" } } }]);
});

import { afterEach, expect, test, vi } from "vitest";
import { upgradeStorage } from "./first-release";
import { SeatStorage } from "./storage";

afterEach(() => void vi.unstubAllGlobals());

/** Opens seat `s` of campaign `c`, twice, on a device where release 0.1.0 left these. */
function opening(left) {
  const items = Object.fromEntries(
    Object.entries(left).map(([key, text]) => [`shirma:${key}`, text]),
  );
  Object.setPrototypeOf(items, {
    getItem: (key) => items[key] ?? null,
    setItem: (key, text) => (items[key] = text),
    removeItem: (key) => delete items[key],
  });
  vi.stubGlobal("localStorage", items);
  const storage = new SeatStorage("c:s");
  for (let visit = 0; visit < 2; visit++) upgradeStorage(storage, "c", (id) => id === "vera");
  return { storage, items, draft: (name) => JSON.parse(storage.draft(name)) };
}

test.each([
  ["c:s:chat", "half a\nline", "chat", { text: "half a\nline" }],
  ["c:s:edit:12.0:aside", "brb", "edit:12.0", { aside: "brb" }],
  ["c:s:note:vera", "12", "note:vera", { text: "12" }],
  ["c:s:story:vera", "Born in Omsk", "story:vera", { text: "Born in Omsk" }],
  ["c:s:recap:e1", "They fled", "recap:e1", { text: "They fled" }],
  ["c:s:builder:new", '{"name":"Gleb"}', "builder:new", { name: "Gleb" }],
  ["aquarius-draft:c:new", '{"name":"Asya"}', "builder:new", { name: "Asya" }],
  ["belongings:vera", "", "belongings:vera", { text: "" }],
  ["c:s:prep:note:entry:3.0", '"Ask why"', "prep:note:entry:3.0", { text: "Ask why" }],
  ["c:s:prep:handout:new", '{"title":"Map"}', "prep:handout:new", { title: "Map" }],
  ["c:s:prep:encounter:x", '{"foes":[]}', "prep:encounter:x", { foes: [] }],
])("the draft under %s opens", (key, text, name, fields) => {
  const { draft, items } = opening({ [key]: text });
  expect(draft(name)).toEqual(fields);
  expect(Object.keys(items)).toHaveLength(1);
});

test("choices, and the drafts of other seats and campaigns, stay where they are", () => {
  const keys = ["c:s:chat-to", "c:s:post:voice", "c:s:prep", "c:s:read", "c:t:chat"];
  const others = [...keys, "belongings:gleb", "aquarius-draft:d:new"];
  const { items } = opening(Object.fromEntries(others.map((key) => [key, "1"])));
  expect(Object.keys(items)).toEqual(others.map((key) => `shirma:${key}`));
});

const POST = { type: "post.write", characterId: "vera", text: "I run", aside: "", note: "Left" };
const OUTBOX = JSON.stringify([
  { key: "k1", command: { ...POST, rolls: ["d20"] } },
  { key: "k2", command: { type: "chat.say", text: "psst", audience: ["t"] } },
  { key: "k3", command: { type: "turn.end" } },
]);
const editor = (text) => ({
  "c:s:post:text": text,
  "c:s:post:note": "Left",
  "c:s:post:dice": "\nd20",
});

test("waiting letters keep their keys, and take their words out of the editor", () => {
  const { storage, draft } = opening({ "outbox:c:s": OUTBOX, ...editor("I run") });
  const letters = storage.letters("outbox");

  expect(letters).toMatchObject(JSON.parse(OUTBOX));
  expect(letters.every(({ tried }) => tried)).toBe(true);
  expect(draft("post")).toBeNull();
  for (const refused of letters) storage.handBack(refused);
  expect(draft("post")).toEqual({
    text: "I run",
    aside: "",
    note: "Left",
    rolls: ["d20"],
    voice: "vera",
  });
  expect(draft("chat")).toEqual({ text: "psst", to: "t" });
});

test("a post begun after the waiting one stays in the editor", () => {
  const { draft } = opening({ "outbox:c:s": OUTBOX, ...editor("And then") });
  expect(draft("post")).toEqual({ text: "And then", note: "Left", rolls: ["d20"] });
});

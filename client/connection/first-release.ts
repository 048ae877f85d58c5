import { readStored, storedKeys, writeStored } from "@/client/ui/stored";
import { isObject } from "@/rules/core/json";
import { parsed, type SeatStorage, type Written } from "./storage";

const OLD_NAMES = /^(chat$|post:(?!voice)|(edit|note|story|recap|builder|belongings|prep):)/;

/** The draft that an old key belongs to, and the fields that its text stands for. */
function readOld(name: string, text: string): [string, unknown] {
  const [, post, part] = /^(post|edit:.+):(\w+)$/.exec(name) ?? [];
  if (post && part)
    return [post, part === "dice" ? { rolls: text.split("\n").slice(1) } : { [part]: text }];
  if (name.startsWith("prep:note:")) return [name, { text: parsed(text) }];
  return [name, /^(prep|builder):/.test(name) ? parsed(text) : { text }];
}

function moveDrafts(
  storage: SeatStorage,
  campaignId: string,
  isHere: (id: string) => boolean,
): void {
  for (const key of storedKeys()) {
    // Two forms kept theirs without the seat's name.
    const ownKey = key
      .replace(`aquarius-draft:${campaignId}:`, `${storage.seatKey}:builder:`)
      .replace(/^belongings:(.+)/, (all, id) => (isHere(id) ? `${storage.seatKey}:${all}` : all));
    const oldName = ownKey.split(`${storage.seatKey}:`);
    if (oldName[0] !== "" || !oldName[1] || !OLD_NAMES.test(oldName[1])) continue;
    const [name, fields] = readOld(oldName[1], readStored(key) ?? "");
    storage.setDraft(name, JSON.stringify(Object.assign({}, parsed(storage.draft(name)), fields)));
    writeStored(key, null);
  }
}

/** A post's draft stayed in the editor while it waited, and a message's was nowhere. */
function draftFor(storage: SeatStorage, command: unknown): Written | undefined {
  if (!isObject(command)) return undefined;
  const { type, text, aside, note, rolls, awaits, characterId, expression, audience } = command;
  if (type === "chat.say" || type === "dice.roll") {
    const fields = { text: text ?? `/r ${String(expression)}`, to: [audience].flat()[0] };
    return { name: "chat", fields: JSON.stringify(fields) };
  }
  if (type !== "post.write") return undefined;
  const open = Object.assign({ text: "", aside: "", note: "" }, parsed(storage.draft("post")));
  if (open.text === text && open.aside === aside && open.note === note)
    storage.setDraft("post", null);
  const fields = { text, aside, note, rolls, awaits, voice: characterId ?? "" };
  return { name: "post", fields: JSON.stringify(fields) };
}

/** Takes over the drafts and the letters of release 0.1.0, whose forms each had their own way. */
export function upgradeStorage(
  storage: SeatStorage,
  campaignId: string,
  isHere: (characterId: string) => boolean,
): void {
  moveDrafts(storage, campaignId, isHere);
  for (const letter of storage.letters("outbox")) {
    if (letter.tried === undefined)
      storage.put("outbox", { ...letter, tried: true, draft: draftFor(storage, letter.command) });
  }
}

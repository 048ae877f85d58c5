import {
  canSee,
  type Character,
  characters,
  identityChanged,
  sceneOfCharacter,
} from "../characters/character";
import { isNamed } from "../characters/extras";
import { characterRenamed, stemOf } from "../characters/create";
import { isOfParty } from "../characters/party";
import { on } from "../events";
import type { Reader } from "../records/reader";
import { scenes } from "../scenes/scene";
import type { Transaction } from "../transaction";
import { NOBODY } from "../viewer";
import { placeId } from "./ids";
import { knowledge, knowledgeOf, type Thing } from "./knowledge";
import { learn } from "./learning";

function takingNote(reader: Reader): Character[] {
  return reader
    .all(characters)
    .filter((each) => isOfParty(each) && reader.ruleset.isDead?.(reader, each.id) !== true);
}

/** One of a numbered crowd is nobody in particular, however friendly. */
function isSomebody(reader: Reader, npc: Character): boolean {
  if (isOfParty(npc) || !canSee(NOBODY, npc)) return false;
  return isNamed(reader, stemOf(npc.name) === npc.name ? npc : { ...npc, stance: "hostile" });
}

function person({ id, name }: Character): Thing {
  return { sort: "person", thingId: id, about: { title: name, text: "" } };
}

/** Those who came meet everyone who is here, and those who were here meet them. */
function meet(tx: Transaction, changed: ReadonlySet<string>): void {
  const party = takingNote(tx);
  if (party.length === 0) return;
  const title = tx.find(scenes, tx.sceneId)?.name;
  const newcomers = party.filter(({ id }) => changed.has(id) || changed.has(tx.sceneId));
  if (title) {
    const place: Thing = { sort: "place", thingId: placeId(title), about: { title, text: "" } };
    for (const { id } of newcomers) learn(tx, id, place);
  }
  for (const npc of tx.all(characters)) {
    const meeting = changed.has(npc.id) ? party : newcomers;
    if (meeting.length === 0 || !isSomebody(tx, npc)) continue;
    for (const { id } of meeting) learn(tx, id, person(npc));
  }
}

/** Notes the people met and the places reached. It runs once the fog has had its say. */
export function settleMeetings(tx: Transaction): void {
  const changed = new Set<string>();
  const sceneIds = new Set<string>();
  for (const change of tx.records.changes()) {
    const character = identityChanged(change) && tx.everywhere.find(characters, change.id);
    const sceneId = character
      ? sceneOfCharacter(character)
      : change.kind === scenes.kind && change.id;
    if (!sceneId) continue;
    changed.add(change.id);
    sceneIds.add(sceneId);
  }
  for (const sceneId of sceneIds) tx.inScene(sceneId, () => meet(tx, changed));
}

/** Whoever is there when a stranger gets a name knows them by it. The others keep the old one. */
export const learnNewName = on(characterRenamed, (tx, { characterId, to }) => {
  const npc = tx.find(characters, characterId);
  if (!npc || !canSee(NOBODY, npc)) return;
  for (const { id } of takingNote(tx)) {
    const known = knowledgeOf(tx, id, characterId);
    if (known) tx.put(knowledge, { ...known, about: { title: to, text: "" } });
  }
});

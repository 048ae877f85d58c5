import { targetCharacter } from "@/rules/core/characters/access";
import { characterLeaving } from "@/rules/core/characters/create";
import { defineAction } from "@/rules/core/command";
import { announce } from "@/rules/core/entries/notice";
import { on } from "@/rules/core/events";
import { phrase, type Phrase } from "@/rules/core/phrase";
import { refuse } from "@/rules/core/refusal";
import { sceneAbandoned } from "@/rules/core/scenes/events";
import { idSchema } from "@/rules/core/schemas";
import { knownHolder, person } from "@/rules/core/things/holder";
import { beforePlay } from "@/rules/core/things/prepared";
import { stashes } from "@/rules/core/things/stash";
import { controls } from "@/rules/core/viewer";
import { characters, type Figure } from "../characters/sheet";
import { requireAble } from "../characters/severity";
import { audienceOf, type Find, finds, knownFind } from "./find";

function passing({ looks }: Find, from: Figure | undefined, to: Figure | undefined): Phrase {
  if (from && to) return phrase("find-handed", { looks, from: from.name, to: to.name });
  if (to) return phrase("find-taken", { looks, name: to.name });
  return phrase("find-dropped", { looks, name: from?.name ?? "" });
}

/** Picks an artefact up, hands it over or, with a null `toId`, puts it down. It costs no action. */
export const moveFind = defineAction({
  type: "find.move",
  who: "player",
  input: { findId: idSchema, toId: idSchema.nullable() },
  run(tx, { findId, toId }) {
    const find = knownFind(tx, findId);
    if (find.type !== "artefact") refuse("not-portable");
    if (find.holderId === toId) refuse("already-there", {}, "conflict");
    const stash = tx.find(stashes, find.holderId ?? "");
    if (stash) beforePlay(tx, knownHolder(tx, stash.id));
    const from = tx.find(characters, find.holderId ?? "");
    const to = toId ? targetCharacter(tx, characters, toId) : undefined;
    const mover = from ?? to;
    if (!mover && !tx.byGm) refuse("not-your-find", {}, "forbidden");
    if (mover && !tx.byGm) {
      if (!controls(tx.sender, mover)) refuse("not-your-find", {}, "forbidden");
      requireAble(mover);
    }
    if (from) beforePlay(tx, ...[from, to ?? []].flat().map(person));
    tx.put(finds, { ...find, holderId: toId, sceneId: tx.sceneId });
    const line = passing(find, from, to);
    announce(tx, line, { audience: audienceOf(tx, find, ...(to ? [to] : [])) });
    return line;
  },
});

/** What a hidden character carried stays hidden. */
export const dropOnLeaving = on(characterLeaving, (tx, { characterId }) => {
  const character = tx.get(characters, characterId);
  const { hidden } = character;
  for (const find of tx.all(finds).filter(({ holderId }) => holderId === characterId)) {
    beforePlay(tx, person(character));
    tx.put(finds, { ...find, holderId: null, sceneId: tx.sceneId, hidden: find.hidden || hidden });
  }
});

/** The GM keeps what is still hidden, in the next scene. The rest is left behind, but prep is not lost. */
export const leaveFinds = on(sceneAbandoned, (tx, { nextId }) => {
  for (const find of tx.all(finds).filter(({ holderId }) => holderId === null)) {
    if (find.hidden) tx.put(finds, { ...find, sceneId: nextId });
    else if (find.planted) tx.put(finds, { ...find, hidden: true });
    else tx.remove(finds, find.id);
  }
});

import { targetCharacter } from "@/rules/core/characters/access";
import { characterLeaving } from "@/rules/core/characters/create";
import { defineAction } from "@/rules/core/command";
import { announce } from "@/rules/core/entries/notice";
import { on } from "@/rules/core/events";
import { phrase, type Phrase } from "@/rules/core/phrase";
import { refuse } from "@/rules/core/refusal";
import { idSchema } from "@/rules/core/schemas";
import { controls } from "@/rules/core/viewer";
import { characters, type Figure } from "../characters/sheet";
import { requireAble } from "../wounds/severity";
import { audienceOf, type Find, finds, knownFind } from "./find";

function passing({ looks }: Find, from: Figure | undefined, to: Figure | undefined): Phrase {
  if (from && to) return phrase("find-handed", { looks, from: from.name, to: to.name });
  if (to) return phrase("find-taken", { looks, name: to.name });
  return phrase("find-dropped", { looks, name: from?.name ?? "" });
}

/** Picks an artefact up, hands it over or, with a null `toId`, puts it down. */
export const moveFind = defineAction({
  type: "find.move",
  who: "player",
  input: { findId: idSchema, toId: idSchema.nullable() },
  run(table, { findId, toId }) {
    const find = knownFind(table, findId);
    if (find.type !== "artefact") refuse("not-portable");
    if (find.holderId === toId) refuse("already-there", {}, "conflict");
    const from = table.find(characters, find.holderId ?? "");
    const to = toId ? targetCharacter(table, characters, toId) : undefined;
    const mover = from ?? to;
    if (mover && !table.byGm) {
      if (!controls(table.sender, mover)) refuse("not-your-find", {}, "forbidden");
      requireAble(mover);
    }
    table.put(finds, { ...find, holderId: toId });
    const line = passing(find, from, to);
    announce(table, line, { audience: audienceOf(table, find, ...(to ? [to] : [])) });
    return line;
  },
});

/** What a hidden character carried stays hidden. */
export const dropOnLeaving = on(characterLeaving, (table, { characterId }) => {
  const { hidden } = table.get(characters, characterId);
  for (const find of table.all(finds).filter(({ holderId }) => holderId === characterId)) {
    table.put(finds, { ...find, holderId: null, hidden: find.hidden || hidden });
  }
});

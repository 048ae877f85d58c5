import { characters } from "../characters/character";
import { clues } from "../knowledge/clue";
import { maps, pins } from "../map/records";
import { walls } from "../map/walls/records";
import { notes } from "../notes/note";
import { attachments, type Page, pages } from "../pages/page";
import { encounters } from "../prep/encounters";
import { handouts } from "../prep/handouts";
import { defineTopic } from "../topic";
import { borrowNpcs } from "./borrowing";
import { carry, type PrepContext } from "./carry";
import { asPrepared } from "./npcs";

/** Whether a note is on something that goes along, or on nothing in particular. */
function subjectGoes(subject: string, { reader, npcIds }: PrepContext): boolean {
  const kinds = [encounters, maps, handouts].map(({ kind }) => kind);
  return (
    npcIds.has(subject) ||
    /^(?:page|template):/.test(subject) ||
    kinds.some((kind) => reader.records.find(kind, subject))
  );
}

/** A note on a player's character, or on somebody who is gone, was written in play. */
function freshPage(page: Page, context: PrepContext): Page | null {
  if (page.subject === null || subjectGoes(page.subject, context)) return { ...page, revision: 1 };
  return page.source && { ...page, revision: 1, subject: null };
}

export const reuseTopic = defineTopic({
  commands: [borrowNpcs],
  prep: [
    carry(pages, freshPage),
    carry(attachments),
    carry(notes, (note, context) =>
      note.pageId !== undefined && subjectGoes(note.subject, context) ? note : null,
    ),
    carry(characters, (character, { reader, npcIds }) =>
      npcIds.has(character.id) ? asPrepared(reader, character) : null,
    ),
    carry(handouts, (handout) => ({ ...handout, audience: [], unreadBy: [], shownAt: 0 })),
    carry(encounters),
    carry(maps, (map) => ({
      ...map,
      doors: map.doors.map(({ id, line, cover, prepared, ...now }) => ({
        id,
        line,
        cover,
        ...(prepared ?? now),
      })),
    })),
    carry(walls),
    carry(pins, ({ revealed = false, ...pin }) => ({ ...pin, hidden: pin.hidden || revealed })),
    // A page's clue has a record only once it has come up in play.
    carry(clues, (clue) => (clue.source ? null : clue)),
  ],
});

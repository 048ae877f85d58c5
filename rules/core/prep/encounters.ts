import { z } from "zod";
import { addCharacters, additionSchema } from "../characters/add";
import { castOf } from "../characters/cast";
import { type Character, characters } from "../characters/character";
import { characterRenamed } from "../characters/create";
import { isFoe, isWithParty } from "../characters/stance";
import { defineAction, defineCommand, runCommand } from "../command";
import { on } from "../events";
import { mapOnTable } from "../map/distance";
import { phrase } from "../phrase";
import { defineCollection } from "../records/kind";
import { refuse } from "../refusal";
import { idSchema, localeSchema, nameSchema, textSchema } from "../schemas";
import type { Transaction } from "../transaction";
import { placeAsSaved, placeFoes } from "./arrival";
import { ARRIVAL, encounterEvent, type Sides } from "./encounter-kind";
import { hideWaiting, lookFor } from "../map/fog/sighting";
import { maps } from "../map/records";
import { pointSchema } from "../map/shelves";

const MAX_ENCOUNTERS = 500;
const MAX_GROUPS = 20;
const MOST_IN_GROUP = 50;

/** So many of one ready-made foe, or of one NPC in the library. */
const groupSchema = additionSchema
  .pick({ templateId: true, copyOf: true, stance: true, count: true, hidden: true })
  .extend({
    name: nameSchema,
    /** Where the first of them stand on the encounter's map. */
    places: z.array(pointSchema).max(MOST_IN_GROUP).optional(),
  });
export type FoeGroup = z.infer<typeof groupSchema>;

const wordSchema = z.string().max(100);
const figureSchema = z.union([wordSchema, z.number(), z.boolean(), z.array(wordSchema).max(20)]);

const planShape = {
  name: nameSchema,
  kind: idSchema,
  foes: z.array(groupSchema).min(1).max(MAX_GROUPS),
  mapId: idSchema.optional(),
  /** The kind's own figures, such as a chase's cars. */
  setup: z.record(z.string().max(40), figureSchema).default({}),
};

const encounterSchema = z.object({ id: idSchema, ...planShape, added: z.number() });
export type Encounter = z.infer<typeof encounterSchema>;

export const encounters = defineCollection({
  kind: "encounter",
  schema: encounterSchema,
  view: ({ id, name, kind, foes, mapId, setup, added }, { viewer }) =>
    viewer.role === "gm" ? { id, name, kind, foes, ...(mapId && { mapId }), setup, added } : null,
});
export type Encounters = typeof encounters;

function checkFoes(tx: Transaction, foes: FoeGroup[]): void {
  const templates = tx.ruleset.templates(tx);
  for (const { copyOf, templateId, name } of foes) {
    const original =
      copyOf === undefined
        ? templates.find(({ id }) => id === templateId)
        : tx.everywhere.find(characters, copyOf);
    if (!original) refuse("encounter-foe-gone", { name }, "missing");
  }
}

/** Without `encounterId` it makes a new one. `note` replaces the GMs' note on it, as `note.set` does. */
export const saveEncounter = defineCommand({
  type: "encounter.save",
  who: "gm",
  input: {
    encounterId: idSchema.optional(),
    ...planShape,
    note: textSchema.optional(),
    noteRevision: z.number().int().optional(),
  },
  run(tx, { encounterId, name, kind, foes, mapId, setup, note, noteRevision: revision }) {
    const event = encounterEvent(kind);
    const known = tx.ruleset.listeners.some((listener) => listener.event === event.name);
    if (!known && kind !== ARRIVAL) refuse("no-such-encounter-kind", { kind });
    tx.emit(event, { setup, sides: null });
    checkFoes(tx, foes);
    if (encounterId === undefined && tx.all(encounters).length >= MAX_ENCOUNTERS) {
      refuse("encounter-limit", { max: MAX_ENCOUNTERS });
    }
    const { id, added } =
      encounterId === undefined
        ? { id: tx.newId(), added: tx.now }
        : tx.get(encounters, encounterId);
    tx.put(encounters, {
      id,
      added,
      name,
      kind,
      foes,
      mapId,
      setup: kind === ARRIVAL ? {} : setup,
    });
    if (note !== undefined) runCommand(tx, { type: "note.set", subject: id, text: note, revision });
  },
});

function sidesWith(tx: Transaction, arrivals: Character[]): Sides {
  const foeIds = arrivals.filter(isFoe).map(({ id }) => id);
  const friendIds = arrivals.filter(({ stance }) => stance === "friendly").map(({ id }) => id);
  const partyIds = castOf(tx.view)
    .filter((character) => isWithParty(character) || friendIds.includes(character.id))
    .map(({ id }) => id);
  return { foeIds, friendIds, partyIds };
}

/** One action, so one undo takes back the foes and whatever began. The plan stays, to use again. */
export const startEncounter = defineAction({
  type: "encounter.start",
  who: "gm",
  input: { encounterId: idSchema, locale: localeSchema.default("en") },
  run(tx, { encounterId, locale }) {
    const { name, kind, foes, mapId, setup } = tx.get(encounters, encounterId);
    checkFoes(tx, foes);
    const map = tx.find(maps, mapId ?? "");
    if (map && !mapOnTable(tx.view)) runCommand(tx, { type: "map.show", mapId: map.id });
    const unplaced: Character[] = [];
    const added = foes.flatMap(({ places, ...group }) =>
      addCharacters(tx, { ...group, locale, library: false }).map((character, index) => {
        const place = places?.[index];
        if (map && place) placeAsSaved(tx, map, character.id, place);
        else unplaced.push(character);
        return tx.put(characters, { ...character, encounterId });
      }),
    );
    if (typeof setup.metres === "number") {
      // The hidden come last, so that no gap among the others gives them away.
      const inOrder = unplaced.toSorted((a, b) => Number(a.hidden) - Number(b.hidden));
      placeFoes(
        tx,
        inOrder.map(({ id }) => id),
        setup.metres,
      );
    }
    // What begins next writes to the log, so who is in view must be known by then.
    const ids = added.map(({ id }) => id);
    lookFor(tx, ids);
    if (map) for (const id of ids) hideWaiting(tx, map.id, id);
    tx.emit(encounterEvent(kind), { setup, sides: sidesWith(tx, added) });
    const label = phrase("encounter-started", { name });
    // The ruleset's command has named the action by now, but the GM knows it by this name.
    if (tx.action) tx.action.label = label;
    return label;
  },
});

/** Takes its note off the desk. Whoever it brought in stays. */
export const endEncounter = defineAction({
  type: "encounter.end",
  who: "gm",
  input: { encounterId: idSchema },
  run(tx, { encounterId }) {
    const { name } = tx.get(encounters, encounterId);
    for (const { id } of castOf(tx.view).filter((each) => each.encounterId === encounterId)) {
      tx.put(characters, { ...tx.get(characters, id), encounterId: null });
    }
    return phrase("encounter-ended", { name });
  },
});

export const removeEncounter = defineCommand({
  type: "encounter.remove",
  who: "gm",
  input: { encounterId: idSchema },
  run(tx, { encounterId }) {
    tx.remove(encounters, tx.get(encounters, encounterId).id);
  },
});

/** An encounter follows the NPCs that it copies. A name of the group's own stays. */
export const followNames = on(characterRenamed, (tx, { characterId, from, to }) => {
  const renamed = ({ copyOf, name }: FoeGroup): boolean => copyOf === characterId && name === from;
  for (const encounter of tx.all(encounters).filter(({ foes }) => foes.some(renamed))) {
    const foes = encounter.foes.map((group) => (renamed(group) ? { ...group, name: to } : group));
    tx.put(encounters, { ...encounter, foes });
  }
});

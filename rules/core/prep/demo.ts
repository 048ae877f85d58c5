import { addCharacters } from "../characters/add";
import type { Stance } from "../characters/stance";
import { type Command, defineCommand, runCommand } from "../command";
import { GMS_ONLY } from "../entries/kind";
import { announce } from "../entries/notice";
import type { Locale, Localized } from "../localized";
import { createMap } from "../map/atlas";
import type { Point } from "../map/geometry";
import { addPin, placeToken } from "../map/pieces";
import { type GameMap, sideSchema } from "../map/records";
import { phrase } from "../phrase";
import { idSchema, localeSchema } from "../schemas";
import type { Transaction } from "../transaction";
import type { Encounter } from "./encounters";

/** A ready-made character or foe. It stands on the map, or with no place waits in the library. */
interface Part {
  templateId: string;
  name?: Localized;
  at?: Point;
  hidden?: boolean;
  stance?: Stance;
  note?: Localized;
}

interface DemoEncounter extends Pick<Encounter, "kind" | "setup"> {
  name: Localized;
  note?: Localized;
  foes: { templateId: string; count: number; hidden?: boolean }[];
}

/** One evening's play. Its map is the picture `public/demo/<ruleset>.webp`, and points are its pixels. */
export interface Demo {
  /** The GM's private note. */
  briefing: Localized;
  map: { name: Localized; metresAcross: number };
  pins: { label: Localized; at: Point; hidden?: boolean }[];
  cast: Part[];
  handouts: { title: Localized; text: Localized }[];
  encounters: DemoEncounter[];
  /** The ruleset's own, run last. */
  commands?: object[];
  /** Sets what no command can, such as the hour at which the story opens. */
  arrange?(tx: Transaction): void;
}

function addCast(tx: Transaction, map: GameMap, cast: Part[], locale: Locale): void {
  for (const { templateId, name, at, hidden = false, stance, note } of cast) {
    const addition = {
      templateId,
      name: name?.[locale],
      count: 1,
      hidden,
      stance,
      library: !at,
      locale,
    };
    for (const { id } of addCharacters(tx, addition)) {
      if (at) placeToken(tx, map, id, at);
      if (note) runCommand(tx, { type: "note.set", subject: id, text: note[locale] });
    }
  }
}

function saveEncounters(tx: Transaction, encounters: DemoEncounter[], locale: Locale): void {
  const templates = tx.ruleset.templates(tx);
  for (const { name, note, foes, ...plan } of encounters) {
    const named = foes.map((group) => ({
      ...group,
      name: templates.find(({ id }) => id === group.templateId)?.name[locale],
    }));
    runCommand(tx, {
      type: "encounter.save",
      ...plan,
      name: name[locale],
      note: note?.[locale],
      foes: named,
    });
  }
}

/** Fills a new campaign in one commit. It is no action, so the GM's first undo cannot empty it. */
export function defineDemo(demo: Demo): Command<DemoRequest> {
  return defineCommand({
    type: "demo.build",
    who: "server",
    input: { locale: localeSchema, imageId: idSchema, width: sideSchema, height: sideSchema },
    run(tx, { locale, imageId, width, height }) {
      demo.arrange?.(tx);
      const map = createMap(tx, demo.map.name[locale], { imageId, width, height });
      const edge = { from: { x: 0, y: 0 }, to: { x: width, y: 0 } };
      runCommand(tx, {
        type: "map.scale",
        mapId: map.id,
        ...edge,
        metres: demo.map.metresAcross,
      });
      runCommand(tx, { type: "map.show", mapId: map.id });
      for (const { label, at, hidden = false } of demo.pins) {
        addPin(tx, map, { ...at, label: label[locale], hidden });
      }
      addCast(tx, map, demo.cast, locale);
      for (const { title, text } of demo.handouts) {
        runCommand(tx, { type: "handout.save", title: title[locale], text: text[locale] });
      }
      saveEncounters(tx, demo.encounters, locale);
      runCommand(tx, { type: "note.set", subject: "page:0", text: demo.briefing[locale] });
      for (const command of demo.commands ?? []) runCommand(tx, command);
      tx.action = null;
      announce(tx, phrase("demo-briefing"), { audience: GMS_ONLY });
    },
  });
}

export interface DemoRequest {
  type: "demo.build";
  locale: Locale;
  imageId: string;
  width: number;
  height: number;
}

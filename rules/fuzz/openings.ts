import { rites } from "@/rules/aquarius/supernatural/rite";
import { characters } from "@/rules/core/characters/character";
import type { Reader } from "@/rules/core/records/reader";
import { seats } from "@/rules/core/seats/seat";
import type { RulesetId } from "@/rules/registry";
import { characters as stalkers } from "@/rules/zone/characters/sheet";
import { MARK } from "./inventor";
import type { Move } from "./player";

export interface Stage {
  reader: Reader;
  send(from: "server" | "gm" | "player" | "other player", command: Move): void;
}

/** A state that random play would hardly find by itself, to go on from. */
export type Opening = (stage: Stage) => void;

function take({ reader, send }: Stage, templateId: string, name = templateId): string | undefined {
  send("player", { type: "character.take", templateId, name });
  return reader.all(characters).find((character) => character.name === name)?.id;
}

export const demo: Opening = ({ send }) =>
  send("server", { type: "demo.build", locale: "en", imageId: "map", width: 1600, height: 1000 });

/** A hero and a foe in each of two scenes. */
export const splitParty: Opening = ({ reader, send }) => {
  const templates = reader.ruleset.templates(reader);
  const [hero, foe] = [false, true].map((npc) => templates.find((each) => each.npc === npc)?.id);
  const named = (name: string): string | undefined =>
    reader.all(characters).find((character) => character.name === name)?.id;
  const stranger = `${MARK}strangerfromafar`;
  send("player", { type: "character.take", templateId: hero, name: "Stayer" });
  send("other player", { type: "character.take", templateId: hero, name: "Leaver" });
  send("gm", { type: "character.add", templateId: foe });
  send("gm", { type: "character.add", templateId: foe, name: stranger, library: true });
  send("gm", { type: "scene.add", name: "Afar", characterIds: ["Leaver", stranger].map(named) });
};

const knock: Opening = ({ reader, send }) => {
  const seat = reader.all(seats).find(({ role }) => role === "player");
  const knocker = { accountId: "knocker", name: "Knocker", code: "1234" };
  send("server", { type: "seat.knock", seatId: seat?.id, ...knocker });
};

const ritualAt =
  (element: number): Opening =>
  (stage) => {
    const { reader, send } = stage;
    const characterId = take(stage, "mage");
    send("gm", { type: "character.add", templateId: "mage", name: "Helper" });
    const skills = [{ skill: "drawing", level: 10 }];
    send("gm", { type: "sheet.update", characterId, edit: { rituals: ["ring-line"], skills } });
    send("gm", { type: "order.set", characterId, order: "luck", value: "never" });
    send("gm", { type: "ritual.start", characterId, ritualId: "ring-line" });
    const riteId = reader.all(rites)[0]?.id;
    for (let done = 0; done < element; done++) {
      send("gm", { type: done === 0 ? "ritual.perform" : "ritual.skip", riteId, element: done });
    }
  };

const wildPsychic: Opening = (stage) => {
  const characterId = take(stage, "psychic");
  stage.send("gm", { type: "sheet.update", characterId, edit: { traits: ["uncontrolled"] } });
};

const unapprovedStalker: Opening = (stage) => {
  const { attributes } = stage.reader.get(stalkers, take(stage, "tracker") ?? "").sheet;
  stage.send("player", { type: "character.submit", name: "Moth", attributes });
};

export const OPENINGS: Record<RulesetId, readonly Opening[]> = {
  aquarius: [knock, ritualAt(2), ritualAt(4), wildPsychic],
  zone: [knock, unapprovedStalker],
};

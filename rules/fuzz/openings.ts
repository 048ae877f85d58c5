import { rites } from "@/rules/aquarius/supernatural/rite";
import { characters } from "@/rules/core/characters/character";
import type { Point } from "@/rules/core/map/geometry";
import { maps } from "@/rules/core/map/records";
import type { Reader } from "@/rules/core/records/reader";
import { seats } from "@/rules/core/seats/seat";
import { stashes } from "@/rules/core/things/stash";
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

/** A hero at a shut door, and behind it a foe whom nobody has seen. */
export const underFog: Opening = (stage) => {
  const { reader, send } = stage;
  const templates = reader.ruleset.templates(reader);
  const [hero, foe] = [false, true].map((npc) => templates.find((each) => each.npc === npc)?.id);
  const heroId = take(stage, hero ?? "", "Scout");
  send("gm", { type: "map.add", name: "Depot", ground: { columns: 6, rows: 4, metres: 1 } });
  const mapId = reader.all(maps)[0]?.id;
  const onMap = (command: Move): void => send("gm", { mapId, ...command });
  const along = (...ys: number[]): Point[] => ys.map((y) => ({ x: 150, y }));
  onMap({ type: "wall.add", points: along(0, 200) });
  onMap({ type: "wall.add", kind: "door", points: along(100, 150) });
  onMap({ type: "map.update", fog: true });
  onMap({ type: "map.show" });
  onMap({ type: "fog.paint", reveal: true, shape: { room: { x: 25, y: 25 } } });
  onMap({ type: "token.move", characterId: heroId, x: 125, y: 125 });
  send("gm", { type: "character.add", templateId: foe, name: `${MARK}waitingbehindawall` });
  onMap({ type: "token.move", characterId: reader.all(characters).at(-1)?.id, x: 275, y: 125 });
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

const clueInHand: Opening = (stage) => {
  const template = stage.reader.ruleset.templates(stage.reader).find(({ npc }) => !npc);
  const [characterId] = ["Finder", "Friend"].map((name) => take(stage, template?.id ?? "", name));
  const clue = { pageId: "page", key: "key", title: "Wet sleeve" };
  stage.send("gm", { type: "clue.give", clue, characterIds: [characterId] });
};

const pageAtHand: Opening = ({ send }) => {
  send("gm", { type: "page.save", path: "Depot", text: "> Six cars." });
  send("gm", { type: "page.save", path: "Loop", text: "See [[Depot]]." });
};

/** A trader, a hero with money and loose gear, and a second hero whose basket waits for the GM. */
const bazaar =
  (templateId: string, gear: object, then?: Move): Opening =>
  (stage) => {
    const { reader, send } = stage;
    const [characterId, haggler] = ["Buyer", "Haggler"].map((name) =>
      take(stage, templateId, name),
    );
    send("gm", { type: "character.add", name: "Trader" });
    const traderId = reader.all(characters).find(({ npc }) => npc)?.id;
    const wares = [{ name: "Tin", price: 1, count: 99 }];
    send("gm", { type: "trader.stock", characterId: traderId, wares, money: 999 });
    send("gm", { type: "money.set", characterId, amount: 999 });
    send("gm", { type: "item.add", characterId, name: "Gear", count: 2, gear });
    if (then) send("gm", { ...then, characterId });
    const buy = [{ thingId: reader.all(stashes)[0]?.items[0]?.id }];
    send("player", { type: "trade.offer", characterId: haggler, traderId, buy, haggle: true });
  };

export const OPENINGS: Record<RulesetId, readonly Opening[]> = {
  aquarius: [
    bazaar("shooter", { sort: "armour", row: "vest" }),
    knock,
    clueInHand,
    pageAtHand,
    underFog,
    ritualAt(2),
    ritualAt(4),
    wildPsychic,
  ],
  zone: [
    bazaar("medic", { sort: "rounds", row: "pm" }, { type: "weapon.add", row: "pm" }),
    knock,
    clueInHand,
    pageAtHand,
    underFog,
    unapprovedStalker,
  ],
};

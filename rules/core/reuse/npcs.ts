import { type Character, characters } from "../characters/character";
import { isNamed } from "../characters/extras";
import { pages } from "../pages/page";
import { encounters } from "../prep/encounters";
import type { Reader } from "../records/reader";

/** The GM's own NPCs, wherever play has taken them: no copies of another, and no extras. */
export function ownNpcs(reader: Reader): Character[] {
  const described = new Set(reader.all(pages).map(({ subject }) => subject));
  const cast = new Set(reader.all(encounters).flatMap(({ foes }) => foes.map((foe) => foe.copyOf)));
  return reader.all(characters).filter((character) => {
    const { id, npc, status, offstage, libraryId, encounterId } = character;
    if (cast.has(id)) return npc;
    if (!npc || reader.find(characters, libraryId ?? "")) return false;
    if (status === "library" && !offstage) return true;
    return described.has(id) || (encounterId === null && isNamed(reader, character));
  });
}

/** One who has never been on the table stays as prepared, wounds and all. */
export function asPrepared(reader: Reader, npc: Character): Character {
  const played = npc.status !== "library" || npc.offstage;
  return {
    ...npc,
    sheet: (played && reader.ruleset.restedSheet?.(reader, npc.id)) || npc.sheet,
    status: "library",
    seatId: null,
    sceneId: null,
    hidden: false,
    sighting: undefined,
    lastSeen: undefined,
    lastSeenAt: undefined,
    offstage: false,
    remark: "",
    libraryId: null,
    encounterId: null,
  };
}

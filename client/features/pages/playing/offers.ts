import type { Characters } from "@/rules/core/characters/character";
import { castOf } from "@/rules/core/characters/cast";
import type { Locale } from "@/rules/core/localized";
import { mapOnTable } from "@/rules/core/map/distance";
import type { Thing } from "@/rules/core/pages/targets";
import type { Handouts } from "@/rules/core/prep/handouts";
import type { View } from "@/rules/core/view";
import type { AnyCommand } from "@/rules/registry";

/** What puts a thing in play in this scene, and whether it is there already. */
export interface Offer {
  command: AnyCommand;
  done: boolean;
  /** For an NPC who is here. */
  speakerId?: string;
  /** For one who is here, and hidden. */
  reveals?: true;
}

/** Someone who is in another scene comes over. Of a foe in the library there can be many. */
function npcOffer(view: View, id: string): Offer {
  const inPlay = castOf(view.everywhere).filter((each) => each.id === id || each.libraryId === id);
  const here = inPlay.find(({ sceneId }) => sceneId === view.sceneId);
  if (here?.hidden) {
    const command: AnyCommand = { type: "character.update", characterId: here.id, hidden: false };
    return { command, done: false, reveals: true };
  }
  const away = inPlay.find((each) => each.id === id || each.stance !== "hostile");
  const command: AnyCommand = away
    ? { type: "scene.move", sceneId: view.sceneId, characterIds: [away.id] }
    : { type: "character.add", copyOf: id };
  return { command, done: here !== undefined, ...(here && { speakerId: here.id }) };
}

function isShownHere(view: View, id: string): boolean {
  const audience = view.find<Handouts>("handout", id)?.audience ?? [];
  if (audience === "all") return true;
  const seatIds = view
    .all<Characters>("character")
    .flatMap(({ seatId, status }) => (status === "active" && seatId) || []);
  return seatIds.length > 0 && seatIds.every((seatId) => audience.includes(seatId));
}

export function offerOf(view: View, { sort, id }: Thing, locale: Locale): Offer {
  switch (sort) {
    case "npc":
      return npcOffer(view, id);
    case "handout":
      return { command: { type: "handout.show", handoutId: id }, done: isShownHere(view, id) };
    case "map":
      return { command: { type: "map.show", mapId: id }, done: mapOnTable(view)?.id === id };
    case "encounter":
      return {
        command: { type: "encounter.start", encounterId: id, locale },
        done: castOf(view).some(({ encounterId }) => encounterId === id),
      };
  }
}

import { viewsOf } from "../support/aquarius-play";
import { postMap, THREE_ROOMS, universalVtt } from "../support/universal-vtt";
import { addFoe, addPlayer, newTable, onTab } from "./scene";
import type { Leg } from "./tour";

export const underFog: Leg = {
  name: "a map under fog",
  async run(tour) {
    const gm = await newTable(tour, "aquarius");
    const asya = await addPlayer(gm, "Asya", "shooter");
    const { mapId } = await (await postMap(gm, await universalVtt(THREE_ROOMS))).json();
    await gm.command({ type: "map.update", mapId, fog: true });
    await gm.command({ type: "map.show", mapId });
    const [guardId, thugId] = [await addFoe(gm, "guard"), await addFoe(gm, "thug")];
    const places = [
      { characterId: asya.id, x: 416, y: 224 },
      { characterId: guardId, x: 736, y: 224 },
      { characterId: thugId, x: 1120, y: 96 },
    ];
    await gm.command({ type: "token.place", mapId, places });
    const phone = await tour.open("phone", asya.seat);
    await tour.stop(await onTab(phone, 2), "at a shut door");
    await tour.explore(await tour.open("desk", gm), "fog and walls");

    const [{ doors }] = await viewsOf(gm, "map");
    await gm.command({ type: "door.set", mapId, doorId: doors[0].id, open: true });
    const fighters = places.map(({ characterId }) => ({
      characterId,
      ambush: characterId === asya.id,
    }));
    await gm.command({ type: "fight.start", fighters });
    await tour.stop(await onTab(phone, 0), "a turn with its map");
  },
};

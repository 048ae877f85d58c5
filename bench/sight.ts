import { randomUUID } from "node:crypto";
import { viewsOf } from "@/e2e/support/aquarius-play";
import { registerGm } from "@/e2e/support/seats";
import { type Building, postMap, universalVtt } from "@/e2e/support/universal-vtt";
import { alternate, atMost, median, ms, quantile, type Row, times } from "./figures";
import { Game, gatherParty, type Party } from "./game";
import type { Rig } from "./rig";

const [ACROSS, DOWN, ROOM, SQUARE] = [25, 20, 4, 40];
const TOKENS = 30;

/** Five hundred rooms with a doorway in every wall: 2,000 segments, and long lines of sight. */
function warren(): Building {
  const walls = Array.from({ length: ACROSS * DOWN }, (_, room): Building["walls"] => {
    const [x, y] = [(room % ACROSS) * ROOM, Math.floor(room / ACROSS) * ROOM];
    return [
      [
        [x, y + 1.5],
        [x, y],
        [x + 1.5, y],
      ],
      [
        [x + 2.5, y],
        [x + ROOM, y],
      ],
      [
        [x, y + 2.5],
        [x, y + ROOM],
      ],
    ];
  });
  return { columns: ACROSS * ROOM, rows: DOWN * ROOM, square: SQUARE, walls: walls.flat() };
}

/** The middle of a room, counted along a walk that winds through them all. */
function middleOf(step: number): { x: number; y: number } {
  const row = Math.floor(step / ACROSS);
  const column = row % 2 === 0 ? step % ACROSS : ACROSS - 1 - (step % ACROSS);
  return { x: (column + 0.5) * ROOM * SQUARE, y: (row + 0.5) * ROOM * SQUARE };
}

async function furnish({ gm, characterId }: Party): Promise<string> {
  const { mapId } = await (await postMap(gm, await universalVtt(warren()))).json();
  const count = TOKENS - (await viewsOf(gm, "character")).length;
  await gm.command({ type: "character.add", templateId: "guard", count });
  const places = (await viewsOf(gm, "character")).map(({ id }, index) => ({
    characterId: id,
    ...middleOf(id === characterId ? 0 : index * 16 + 3),
  }));
  await gm.command({ type: "token.place", mapId, places });
  await gm.command({ type: "map.update", mapId, fog: true });
  await gm.command({ type: "map.show", mapId });
  return mapId;
}

/** From a player's move into a new room until the last of six seats has it; and what a phone fetches. */
export async function sight(rig: Rig): Promise<Row[]> {
  const [server, floor] = await Promise.all([rig.server(), rig.floor()]);
  const party = await gatherParty(await registerGm(server));
  const { player, characterId } = party;
  const mapId = await furnish(party);
  const [{ audience }, bare] = [await Game.connect(party), await floor.openTable()];
  const frames: number[] = [];
  let step = 0;

  async function move(): Promise<number> {
    const command = { type: "token.move", mapId, characterId, ...middleOf(++step) };
    const arrival = audience.nextFrame();
    const sent = performance.now();
    const replied = audience.sockets[1]?.emitWithAck("command", { key: randomUUID(), command });
    const [arrived, reply] = await Promise.all([arrival, replied]);
    if (reply.error) throw new Error(reply.error.message);
    frames.push(Buffer.byteLength(JSON.stringify(audience.frames[1])));
    return arrived - sent;
  }

  /** The bytes of each tile that is not as it was when this was last called. */
  const etags = new Map<number, string>();
  async function changedTiles(): Promise<number[]> {
    const sizes: number[] = [];
    for (const { index } of await viewsOf(player, "fog")) {
      const path = `/api/campaigns/${player.campaignId}/maps/${mapId}/tiles/${index}`;
      const response = await player.client.fetch(path, {
        headers: { "if-none-match": etags.get(index) ?? "" },
      });
      etags.set(index, response.headers.get("etag") ?? "");
      if (response.status === 200) sizes.push((await response.arrayBuffer()).byteLength);
    }
    return sizes;
  }

  for (let n = 0; n < 1000; n++) await bare.roll();
  const [floored = [], moved = []] = await alternate([() => bare.roll(), move], {
    warmUp: 140,
    rounds: 12,
    perRound: 25,
  });
  await changedTiles();
  const masks = new Set(
    (await viewsOf(player, "fog")).map(({ index, known }) => `${index} ${known}`),
  );
  await move();
  const altered = (await viewsOf(player, "fog")).filter(
    ({ index, known }) => !masks.has(`${index} ${known}`),
  );
  const fetched = await changedTiles();
  audience.close();
  bare.close();

  const ratio = median(moved) / median(floored);
  return [
    {
      measure: "A move among 2,000 walls and 30 tokens reaches six seats",
      figure: `p50 ${ms(median(moved))}, p99 ${ms(quantile(moved, 0.99))}; ${times(ratio)} the floor's ${ms(median(floored))}`,
      target: rig.judged(atMost(ratio, 10, "10 ×")),
    },
    {
      measure: "What such a move costs a phone",
      figure: `a frame of ${median(frames)} bytes, p50; ${fetched.length} of ${etags.size} tiles`,
      target: { text: "only the tiles that changed", met: fetched.length === altered.length },
    },
  ];
}

import { viewsOf } from "@/e2e/support/aquarius-play";
import { registerGm, type Seat } from "@/e2e/support/seats";
import type { TestServer } from "@/e2e/support/server";
import { gatherParty, type Party } from "./game";
import { lengthenLog } from "./long-log";
import { uploadMap } from "./map-picture";
import { proseWriter } from "./prose";

export const THREE_YEARS = { entries: 30_000, characters: 200, handouts: 100, maps: 20 };
const NPCS_IN_PLAY = 10;
const EVENING = 60;

interface Making {
  entries?: number;
  characters?: number;
  /** Of every map. Without one they are blank grids. */
  picture?: Buffer;
  login?: Parameters<typeof registerGm>[1];
}

type Write = ReturnType<typeof proseWriter>;

/** Each has its own name, and is kept in the GM's library. */
export async function stockLibrary(gm: Seat, count: number, write: Write): Promise<void> {
  const templates = await gm.api.table.templates.query({ campaignId: gm.campaignId });
  for (let n = 0; n < count; n++) {
    const templateId = templates[n % templates.length]?.id;
    await gm.command({ type: "character.add", templateId, name: write(18), library: true });
  }
}

async function prepare(
  { gm, seats }: Party,
  { characters = THREE_YEARS.characters, picture }: Making,
  write: Write,
): Promise<void> {
  await gm.command({ type: "character.add", templateId: "guard", count: NPCS_IN_PLAY });
  await stockLibrary(gm, characters - NPCS_IN_PLAY - (seats.length - 1), write);
  for (let n = 0; n < THREE_YEARS.handouts; n++) {
    await gm.command({ type: "handout.save", title: `${write(20)} ${n}`, text: write(2000) });
  }
  for (const { id: handoutId } of await viewsOf(gm, "handout")) {
    await gm.command({ type: "handout.show", handoutId });
    for (const seat of seats.slice(1)) await seat.command({ type: "handout.read", handoutId });
  }
  for (let n = 0; n < THREE_YEARS.maps; n++) {
    const ground = { columns: 40, rows: 30, metres: 1 };
    if (picture) await uploadMap(gm, picture);
    else await gm.command({ type: "map.add", name: write(20), ground });
  }
  await gm.command({ type: "map.show", mapId: (await viewsOf(gm, "map"))[0].id });
}

/** Each command writes one entry: of every six, two remarks, two checks, a post and typed dice. */
async function playEvening({ gm, player, characterId }: Party, write: Write): Promise<void> {
  const check = { type: "check.roll", characterId, test: { skill: "shooting" }, difficulty: 12 };
  for (let n = 0; n < EVENING; n += 6) {
    await gm.command({ type: "post.write", text: write(800) });
    await player.command({ type: "chat.say", text: write(80) });
    await player.command(check);
    await gm.command({ type: "chat.say", text: write(80) });
    await player.command({ type: "dice.roll", expression: "3d6+2" });
    await player.command(check);
  }
}

/** A party of six that has played Aquarius in Russian for three years. It restarts the server. */
export async function threeYears(server: TestServer, making: Making = {}): Promise<Party> {
  const { entries = THREE_YEARS.entries, login } = making;
  const write = proseWriter();
  const party = await gatherParty(await registerGm(server, login));
  await prepare(party, making, write);
  await playEvening(party, write);
  await lengthenLog(server, party.gm.campaignId, { copies: entries, latest: EVENING });
  // The latest entries are what a snapshot holds, so they are not copies.
  await playEvening(party, write);
  return party;
}

import { randomUUID } from "node:crypto";
import { Agent, request } from "node:http";
import { takeCharacter } from "@/e2e/support/aquarius-play";
import type { Client } from "@/e2e/support/client";
import { openTable, Seat } from "@/e2e/support/seats";
import { Audience, openSocket, SEATS, type TimedTable } from "./audience";

/** Typed dice only add an entry. A check also reads a sheet and joins the undo history. */
export const ROLLS = ["typed dice", "a check"] as const;
export type Roll = (typeof ROLLS)[number];

// The server closes an idle connection after five seconds; this gives it up first.
const agent = new Agent({ keepAlive: true, timeout: 4000 });

/** One tRPC query over plain `node:http`, so that the client takes little of the machine. */
export function call(seat: Seat, path: string, input: object): Promise<string> {
  const json = JSON.stringify({ campaignId: seat.campaignId, ...input });
  const query = `?input=${encodeURIComponent(json)}`;
  const options = { agent, headers: { cookie: seat.client.cookie } };
  return new Promise((resolve, reject) => {
    const sent = request(`${seat.client.server.url}/api/trpc/${path}${query}`, options, (reply) => {
      let body = "";
      reply.setEncoding("utf8").on("data", (text: string) => (body += text));
      reply.on("end", () => (reply.statusCode === 200 ? resolve(body) : reject(new Error(body))));
    });
    sent.on("error", reject).end();
  });
}

/** A GM and five signed-in players with characters. */
export interface Party {
  gm: Seat;
  /** The one who rolls, and the second of the seats. */
  player: Seat;
  characterId: string;
  seats: Seat[];
}

/** With `from`, that party's players sit down at the new table too, which is far quicker. */
export async function gatherParty(host: Client, from?: Party): Promise<Party> {
  const gm = await openTable(host);
  const { token } = await gm.api.invite.create.mutate({ campaignId: gm.campaignId });
  const seat = async (place: number): Promise<Seat> => {
    const client = from?.seats[place]?.client;
    if (!client) return gm.seatGuest(`Player ${place}`);
    const { seatId } = await client.api.invite.accept.mutate({ token });
    return new Seat(client, gm.campaignId, seatId);
  };
  const player = await seat(1);
  const characterId = await takeCharacter(player);
  await player.command({ type: "order.set", characterId, order: "luck", value: "never" });
  const seats = [gm, player];
  while (seats.length < SEATS) {
    const guest = await seat(seats.length);
    await guest.command({ type: "character.take", templateId: "driver" });
    seats.push(guest);
  }
  return { gm, player, characterId, seats };
}

/** A party with a socket at every seat. */
export class Game {
  private constructor(
    readonly party: Party,
    readonly audience: Audience,
  ) {}

  static async connect(party: Party): Promise<Game> {
    const sockets = party.seats.map(({ client, campaignId }) =>
      openSocket(client.server.url, "snapshot", {
        auth: { campaignId, lean: true },
        extraHeaders: { cookie: client.cookie },
      }),
    );
    return new Game(party, new Audience(await Promise.all(sockets)));
  }

  async roll(roll: Roll): Promise<number> {
    const { characterId } = this.party;
    const command =
      roll === "typed dice"
        ? { type: "dice.roll", expression: "3d6+2" }
        : { type: "check.roll", characterId, test: { skill: "shooting" }, difficulty: 12 };
    const arrival = this.audience.nextFrame();
    const sent = performance.now();
    const replied = this.audience.sockets[1]?.emitWithAck("command", {
      key: randomUUID(),
      command,
    });
    const [arrived, reply] = await Promise.all([arrival, replied]);
    if (reply.error) throw new Error(reply.error.message);
    return arrived - sent;
  }

  rolling(roll: Roll): TimedTable {
    return { roll: () => this.roll(roll), close: () => this.audience.close() };
  }
}

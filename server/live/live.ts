import type { IncomingMessage, Server as HttpServer } from "node:http";
import { Server } from "socket.io";
import { z } from "zod";
import { parseInput } from "@/rules/core/parse-input";
import { idSchema } from "@/rules/core/schemas";
import {
  MAX_MESSAGE_BYTES,
  type ClientEvents,
  type Held,
  type ServerEvents,
  type Sight,
} from "@/rules/live-protocol";
import type { Account } from "@/server/auth/account";
import type { Sessions } from "@/server/auth/sessions";
import type { Foundation } from "@/server/foundation";
import { originAllowed, readCaller } from "@/server/http/caller";
import { RateLimit } from "@/server/rate-limit";
import { doorFor, shut, viewerAt } from "@/server/table/access";
import { heldInput, sightInput } from "@/server/table/inputs";
import type { Peers } from "@/server/table/peers";
import type { Tables } from "@/server/table/tables";
import { Client, type LiveSocket } from "./client";
import { SocketCommands } from "./commands";
import { Presence } from "./presence";
import { Room } from "./room";
import { dropWhenBehind } from "./slow-readers";

/** A socket keeps zlib's buffers from its first compressed message on, so they are few and small. */
const COMPRESSION = {
  threshold: 64_000,
  serverNoContextTakeover: true,
  clientNoContextTakeover: true,
  serverMaxWindowBits: 13,
  zlibDeflateOptions: { memLevel: 4, chunkSize: 4096 },
  zlibInflateOptions: { chunkSize: 1024 },
};
const CONNECTS_A_SECOND = 20;
const PINGS_A_SECOND = 4;

const coordinate = z.number().min(-1e6).max(1e6);
const pointSchema = z.object({
  mapId: idSchema,
  x: coordinate,
  y: coordinate,
  sceneId: idSchema.optional(),
});

interface Admission {
  sight: Sight;
  held: Held;
  /** Null for the table view. */
  account: Account | null;
}

/** The sockets of this process. */
export class Live {
  readonly commands: SocketCommands;
  private readonly rooms = new Map<string, Room>();
  private readonly presence: Presence;
  private readonly connects: RateLimit;
  private readonly pings: RateLimit;
  private io: Server<ClientEvents, ServerEvents, object, Admission> | undefined;
  private closing = false;

  constructor(
    private readonly services: Foundation & { sessions: Sessions; tables: Tables },
    private readonly peers: Peers,
  ) {
    this.commands = new SocketCommands(services);
    this.presence = new Presence(services, peers, this.rooms);
    this.connects = new RateLimit(CONNECTS_A_SECOND, services.config.rateLimits);
    this.pings = new RateLimit(PINGS_A_SECOND, services.config.rateLimits);
    peers.hear((note) => {
      if (note.about === "ping") this.rooms.get(note.campaignId)?.showPing(note.ping);
    });
  }

  attach(server: HttpServer): void {
    const io = (this.io = new Server<ClientEvents, ServerEvents, object, Admission>(server, {
      serveClient: false,
      destroyUpgrade: false,
      maxHttpBufferSize: MAX_MESSAGE_BYTES,
      perMessageDeflate: COMPRESSION,
      connectTimeout: 10_000,
      allowRequest: (request, answer) => {
        void this.objection(request).then((objection) => answer(objection, objection === null));
      },
    }));
    io.engine.on("connection", dropWhenBehind);
    io.use((socket, next) => {
      this.admit(socket).then(
        (admission) => {
          socket.data = admission;
          next();
        },
        (error: unknown) => {
          const door = doorFor(error);
          if (door) next(Object.assign(new Error(door.reason), { data: door }));
          else socket.conn.close();
        },
      );
    });
    io.on("connection", (socket) => this.enter(socket, socket.data));
  }

  /** Closes the transports, which clients take as a reason to connect again. */
  async close(): Promise<void> {
    this.closing = true;
    this.io?.engine.close();
    await this.presence.close();
  }

  private async objection(request: IncomingMessage): Promise<string | null> {
    const { config, sessions } = this.services;
    if (this.closing) return "The server is stopping";
    if (!originAllowed(config, request)) return "This origin is not allowed";
    // Polling needs every request of a session to reach the same process.
    if (request.headers.upgrade === undefined && !(await this.peers.servesAlone())) {
      return "Several processes serve here, so only WebSockets do: let the proxy pass them";
    }
    const account = await sessions.accountOf(request.headers.cookie).catch(() => null);
    const caller = account?.id ?? readCaller(config, request).address;
    if (await this.connects.allows(caller)) return null;
    return `At most ${CONNECTS_A_SECOND} connections a second`;
  }

  private async admit({ handshake, conn }: LiveSocket): Promise<Admission> {
    // One connection may ask again and again, and each answer costs a query.
    const allowed = await this.connects.allows(`again ${conn.transport.sid}`);
    if (!allowed) throw new Error("Too many handshakes");
    const sight = parseInput(sightInput, handshake.auth);
    const held = parseInput(heldInput, handshake.auth);
    const seated = sight.viewToken === undefined;
    const account = seated
      ? await this.services.sessions.accountOf(handshake.headers.cookie)
      : null;
    if (seated && !account) shut("signed-out");
    const table = await this.services.tables.read(sight.campaignId);
    try {
      viewerAt(table, { ...sight, accountId: account?.id });
    } catch (error) {
      if (doorFor(error)?.reason !== "awaiting-approval") throw error;
    }
    return { sight, held, account };
  }

  private enter(socket: LiveSocket, { sight, held, account }: Admission): void {
    const client = new Client(socket, { ...sight, accountId: account?.id }, held);
    const room = this.rooms.get(sight.campaignId) ?? this.openRoom(sight.campaignId);
    const signOut = (): void => client.turnAway({ reason: "signed-out" });
    const stopWatching = account && this.services.sessions.watch(account, signOut);
    room.add(client);
    socket.on("command", async (message, reply) => {
      const answer = await this.commands.answer(room.campaignId, client.credentials, message);
      if (typeof reply === "function") reply(answer);
    });
    socket.on("ping", (point) => void this.ping(room, client, point));
    socket.on("looking", (looking) => void this.look(room, client, looking !== false));
    socket.on("disconnect", () => {
      stopWatching?.();
      room.clients.delete(client);
      if (room.clients.size === 0) this.closeRoom(room);
      this.presence.changed(room.campaignId);
    });
  }

  private async look({ campaignId }: Room, client: Client, looking: boolean): Promise<void> {
    client.looking = looking;
    // Past the limit, the next heartbeat tells of it.
    if (await this.pings.allows(client.socket.id)) this.presence.changed(campaignId);
  }

  private openRoom(campaignId: string): Room {
    const room = new Room(campaignId, this.services, () => this.presence.changed(campaignId));
    this.rooms.set(campaignId, room);
    this.services.tables.watch(campaignId, room);
    return room;
  }

  private closeRoom({ campaignId }: Room): void {
    this.rooms.delete(campaignId);
    this.services.tables.unwatch(campaignId);
  }

  private async ping(room: Room, client: Client, message: unknown): Promise<void> {
    const { seatId } = client;
    if (seatId === null || client.viewer?.role === "spectator") return;
    if (!(await this.pings.allows(seatId))) return;
    const { data: point } = pointSchema.safeParse(message);
    if (!point) return;
    const sceneId = room
      .scenesWithMap(client, point.mapId)
      .find((id) => id === (point.sceneId ?? id));
    if (sceneId === undefined) return;
    const ping = { seatId, ...point, sceneId };
    room.showPing(ping);
    this.peers.tell({ about: "ping", campaignId: room.campaignId, ping });
  }
}

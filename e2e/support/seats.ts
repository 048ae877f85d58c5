import { randomUUID } from "node:crypto";
import type { inferRouterOutputs } from "@trpc/server";
import type { RulesetId } from "@/rules/registry";
import type { AppRouter } from "@/server/trpc/root";
import { Client, type Reachable } from "./client";
import { Feed } from "./feed";

export const PASSWORD = "correct horse battery";

type Outputs = inferRouterOutputs<AppRouter>;
type Command = { readonly type: string } & Record<string, unknown>;

/** A person at one campaign's table. */
export class Seat {
  constructor(
    readonly client: Client,
    readonly campaignId: string,
    readonly seatId: string,
    private readonly sceneId?: string,
  ) {}

  get api(): Client["api"] {
    return this.client.api;
  }

  on(server: Reachable): Seat {
    return new Seat(this.client.on(server), this.campaignId, this.seatId);
  }

  /** The same seat, whose commands say that it is looking at this scene. */
  at(sceneId: string): Seat {
    return new Seat(this.client, this.campaignId, this.seatId, sceneId);
  }

  command(command: Command, key: string = randomUUID()): Promise<Outputs["table"]["command"]> {
    const { campaignId, sceneId } = this;
    return this.api.table.command.mutate({ campaignId, key, command, sceneId });
  }

  snapshot(): Promise<Outputs["table"]["snapshot"]> {
    return this.api.table.snapshot.query({ campaignId: this.campaignId });
  }

  /** Opens a socket, and waits for its snapshot. Close it when done. */
  connect(): Promise<Feed> {
    return new Feed(this.client, this.campaignId).opened();
  }

  /** Invites a guest, who signs in and accepts. */
  async seatGuest(name: string): Promise<Seat> {
    const { token } = await this.api.invite.create.mutate({ campaignId: this.campaignId });
    const guest = new Client(this.client.server);
    if (!(await guest.signIn("guest", { name, invite: token }))) throw new Error("No guest cookie");
    const { seatId } = await guest.api.invite.accept.mutate({ token });
    return new Seat(guest, this.campaignId, seatId);
  }
}

export async function registerGm(
  server: Reachable,
  { name = "Marina", login = `gm-${randomUUID().slice(0, 8)}`, password = PASSWORD } = {},
): Promise<Client> {
  const client = new Client(server);
  await client.api.account.register.mutate({ login, password, name });
  if (!(await client.signIn("password", { login, password }))) throw new Error("No GM cookie");
  return client;
}

/** Makes a campaign, with a new GM unless one is given, and gives the GM's seat. */
export async function openTable(
  by: Reachable | Client,
  ruleset: RulesetId = "aquarius",
  name = "Night Shift",
): Promise<Seat> {
  const client = by instanceof Client ? by : await registerGm(by);
  const { id } = await client.api.campaign.create.mutate({ name, ruleset });
  return seatAt(client, id);
}

export async function seatAt(client: Client, campaignId: string): Promise<Seat> {
  const { seat } = await client.api.table.snapshot.query({ campaignId });
  if (seat === null) throw new Error("This client has no seat");
  return new Seat(client, campaignId, seat.id);
}

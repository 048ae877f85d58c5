import type { Server } from "node:http";
import { SetupError } from "@/db/setup-error";
import { refuse } from "@/rules/core/refusal";
import type { Config } from "@/server/config";
import { openTunnelPort, type TunnelPort } from "@/server/http/tunnel-port";
import { Keeper } from "./keeper";
import { linkTo, type Link } from "./links";
import { findOnPath } from "./program";
import { TUNNEL_NAMES, TUNNELS, type TunnelName } from "./tunnels";

/** What a person should know of a tunnel before they use it. */
interface Offer {
  readonly name: TunnelName;
  readonly carrier: string;
  readonly steady: boolean;
}

export interface SharedLink extends Link {
  /** The tunnel that the link goes through. */
  readonly tunnel: Offer | null;
}

export interface ShareStatus {
  readonly state: "off" | "starting" | "retrying" | "on";
  readonly tunnel: Offer | null;
  readonly url: string | null;
  /** The program's last lines, while it has no address. */
  readonly said: readonly string[];
  readonly offers: readonly Offer[];
}

function offerOf(name: TunnelName): Offer {
  return { name, carrier: TUNNELS[name].carrier, steady: TUNNELS[name].steady };
}

/** For start-up, so that a missing program is reported before the slow steps. */
export function requireTunnel(name: TunnelName): void {
  if (findOnPath(name) !== undefined) return;
  const line = TUNNELS[name].install(process);
  throw new SetupError(
    `Sharing needs the program ${name}. Install it, and start again:\n\n  ${line}\n`,
  );
}

function announce(name: TunnelName, origin: string): void {
  const { carrier, steady } = TUNNELS[name];
  const address = steady ? "stays the same" : "changes whenever the tunnel starts";
  console.log(`  On the internet:   ${origin}`);
  console.log(`  ${carrier} carries the traffic. The address ${address}.\n`);
}

function complain(name: TunnelName, said: readonly string[]): void {
  const lines = [`The tunnel is down, and ${name} will be started again.`, ...said];
  console.log(`  ${lines.join("\n    ")}\n`);
}

/** This process's tunnel to the internet, and the address that links for other people take. */
export class Share {
  private server: Server | undefined;
  private open: { keeper: Keeper; port: TunnelPort } | undefined;
  private turn: Promise<unknown> = Promise.resolve();

  constructor(private readonly config: Config) {}

  /** The tunnel's https address, while it has one. */
  get origin(): string | null {
    return this.open?.keeper.origin ?? null;
  }

  get status(): ShareStatus {
    const keeper = this.open?.keeper;
    const offers = TUNNEL_NAMES.map(offerOf);
    if (!keeper) return { state: "off", tunnel: null, url: null, said: [], offers };
    const { origin: url, failing, said, duty } = keeper;
    const state = url !== null ? "on" : failing ? "retrying" : "starting";
    return { state, tunnel: offerOf(duty.name), url, said: url === null ? said : [], offers };
  }

  attach(server: Server): void {
    this.server = server;
  }

  linkTo(path: string, requestOrigin: string): SharedLink {
    const { url, tunnel } = this.status;
    const { host, publicUrl } = this.config;
    const link = linkTo(path, { host, publicUrl: url ?? publicUrl }, requestOrigin);
    return { ...link, tunnel: url === null ? null : tunnel };
  }

  /** Starting the tunnel that is running changes nothing, and so keeps its address. */
  start(name: TunnelName): Promise<void> {
    return this.inTurn(async () => {
      if (this.open?.keeper.duty.name === name) return;
      const path = findOnPath(name);
      if (path === undefined) {
        refuse("tunnel-missing", { name, line: TUNNELS[name].install(process) }, "conflict");
      }
      if (!this.server) throw new Error("There is no server to share");
      await this.close();
      const port = await openTunnelPort(this.server, () => this.origin);
      const keeper = new Keeper({
        name,
        path,
        target: port.url,
        onAddress: (origin) => announce(name, origin),
        onDown: (said) => complain(name, said),
      });
      this.open = { keeper, port };
    });
  }

  stop(): Promise<void> {
    return this.inTurn(() => this.close());
  }

  private async close(): Promise<void> {
    await this.open?.keeper.stop();
    this.open?.port.close();
    this.open = undefined;
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.turn.then(work);
    this.turn = done.catch(() => undefined);
    return done;
  }
}

import { once } from "node:events";
import { readFile, writeFile } from "node:fs/promises";
import { request, type IncomingMessage, type OutgoingHttpHeaders } from "node:http";
import { createServer as createHttpsServer } from "node:https";
import { connect, createServer, type Server, type Socket } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pipeline } from "node:stream";
import { temporaryFolder } from "./data-folder";
import { makeCertificate } from "./proxies";
import { until } from "./until";

type Name = "cloudflared" | "tailscale";

/** One start of a stand-in program. */
export interface Run {
  readonly name: Name;
  readonly args: string[];
  readonly env: Record<string, string>;
  /** The local address that it was told to publish. */
  readonly target: string;
  /** The public address, unless it failed to get one. */
  readonly origin: string | undefined;
  alive: boolean;
  crash(): void;
}

/** It reports how it was started, prints what it is told to, and ends when the line to the test does. */
const program = (name: Name, port: number): string => `#!${process.execPath}
const line = require("node:net").connect(${port}, "127.0.0.1");
line.write(JSON.stringify({ name: "${name}", args: process.argv.slice(2), env: process.env }) + "\\n");
line.on("data", (text) => process.${name === "cloudflared" ? "stderr" : "stdout"}.write(text));
line.on("close", () => process.exit(1));
`;

const WELCOMES: Record<Name, (origin: string, target: string) => string> = {
  cloudflared: (
    origin,
  ) => `INF Thank you for trying Cloudflare Tunnel. See https://www.cloudflare.com/website-terms/
INF Requesting new quick Tunnel on trycloudflare.com...
INF |  Your quick Tunnel has been created! Visit it at (it may take some time to be reachable):  |
INF |  ${origin}      |
`,
  tailscale: (origin, target) =>
    `Available on the internet:\n\n${origin}/\n|-- proxy ${target}\n\nPress Ctrl+C to exit.\n`,
};

async function listening(server: Server): Promise<number> {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return Object(server.address()).port;
}

/** As Cloudflare's edge: it adds to `X-Forwarded-For`, and passes the client's other headers on. */
function forwarded({ headers, socket }: IncomingMessage): OutgoingHttpHeaders {
  const hops = [headers["x-forwarded-for"] ?? [], socket.remoteAddress].flat();
  return { ...headers, "x-forwarded-for": hops.join(", "), "x-forwarded-proto": "https" };
}

/**
 * Stands in for the tunnel programs, and for the service behind them, all on loopback. Give the
 * server `folder` as its whole `PATH`, so that it cannot find the real ones.
 */
export class StandInTunnels {
  readonly runs: Run[] = [];
  /** The next starts print these in place of an address. One that ends in "exit" then fails. */
  readonly troubles: string[] = [];
  private readonly control = createServer((socket) => this.meet(socket));
  private readonly sockets = new Set<Socket>();
  private edge: Server | undefined;
  private ports = { control: 0, edge: 0 };

  private constructor(readonly folder: string) {}

  static async open(...installed: Name[]): Promise<StandInTunnels> {
    const tunnels = new StandInTunnels(await temporaryFolder());
    const edge = await tunnels.makeEdge();
    tunnels.ports = { control: await listening(tunnels.control), edge: await listening(edge) };
    for (const name of installed) await tunnels.install(name);
    return tunnels;
  }

  async install(name: Name): Promise<void> {
    await writeFile(join(this.folder, name), program(name, this.ports.control), { mode: 0o755 });
  }

  /** Waits for a start, counted from 1. */
  run(number: number): Promise<Run> {
    return until(`start ${number} of a tunnel`, () => this.runs[number - 1]);
  }

  close(): void {
    this.control.close();
    this.edge?.close();
    for (const socket of this.sockets) socket.destroy();
  }

  private track(socket: Socket): void {
    this.sockets.add(socket.on("error", () => undefined));
  }

  private meet(socket: Socket): void {
    this.track(socket);
    const lines = createInterface({ input: socket }).on("error", () => undefined);
    lines.once("line", (line) => {
      const started: Pick<Run, "name" | "args" | "env"> = JSON.parse(line);
      const target = started.args.at(-1) ?? "";
      const label = started.name === "tailscale" ? "laptop" : `quick-${this.runs.length + 1}`;
      const address = `https://${label}.table.test:${this.ports.edge}`;
      const trouble = this.troubles.shift();
      const origin = trouble === undefined ? address : undefined;
      const run = { ...started, target, origin, alive: true, crash: () => void socket.end() };
      socket.once("close", () => (run.alive = false));
      socket.write(trouble?.replace(/(exit)?$/, "\n") ?? WELCOMES[run.name](address, target));
      if (trouble?.endsWith("exit")) run.crash();
      this.runs.push(run);
    });
  }

  private targetOf({ headers }: IncomingMessage): URL | undefined {
    const run = this.runs.find((one) => one.alive && one.origin === `https://${headers.host}`);
    return run && new URL(run.target);
  }

  private async makeEdge(): Promise<Server> {
    makeCertificate(this.folder);
    const [key, cert] = await Promise.all(
      ["key.pem", "cert.pem"].map((name) => readFile(join(this.folder, name))),
    );
    const edge = createHttpsServer({ key, cert }, (incoming, response) => {
      const target = this.targetOf(incoming);
      if (!target) return void response.writeHead(503).end("No such tunnel");
      const options = { method: incoming.method, path: incoming.url, headers: forwarded(incoming) };
      const onward = request(target, options, (answer) => {
        response.writeHead(answer.statusCode ?? 502, answer.headers);
        pipeline(answer, response, () => undefined);
      });
      incoming.pipe(onward.on("error", () => response.destroy()));
    });
    edge.on("upgrade", (incoming, socket) => {
      const target = this.targetOf(incoming);
      if (!target) return void socket.destroy();
      const onward = connect(Number(target.port), target.hostname);
      const head = Object.entries(forwarded(incoming)).map(([name, value]) => `${name}: ${value}`);
      onward.write([`GET ${incoming.url} HTTP/1.1`, ...head, "", ""].join("\r\n"));
      pipeline(socket, onward, socket, () => undefined);
    });
    return (this.edge = edge.on("secureConnection", (socket) => this.track(socket)));
  }
}

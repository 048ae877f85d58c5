import { createServer } from "node:http";
import type { Dice } from "@/rules/dice/dice";
import { type Cost, PASSWORD_COST } from "./auth/password";
import { ownerLinkPath } from "./auth/tokens";
import { banner } from "./banner";
import { installBridge } from "./bridge";
import type { Config } from "./config";
import { startHousekeeping } from "./housekeeping";
import { Gate } from "./http/gate";
import { createHandler } from "./http/handler";
import { listen } from "./http/listen";
import { startPages } from "./http/pages";
import { createLog, type Log } from "./log";
import { Messages } from "./messages";
import { startServices } from "./services";
import { requireTunnel } from "./share/share";
import { openStore } from "./store";
import { sweepImports } from "./transfer/import";

const HTTP_LIMITS = {
  // A query travels in the address, so one that is too long must get in to be told its limit.
  maxHeaderSize: 128 * 1024,
  // Long enough to upload a large campaign from home.
  requestTimeout: 30 * 60_000,
  // Longer than a proxy's own, so that it never reuses a connection that we are closing.
  keepAliveTimeout: 65_000,
};

export interface ServeOptions {
  readonly config: Config;
  readonly dice: Dice;
  readonly passwordCost?: Cost;
  readonly dev: boolean;
}

export async function serve({
  config: given,
  dice,
  passwordCost = PASSWORD_COST,
  dev,
}: ServeOptions): Promise<void> {
  if (given.share) requireTunnel(given.share);
  const log = createLog();
  const gate = new Gate();
  const server = createServer(HTTP_LIMITS, gate.listener);
  // First, so that a busy port is reported before the slow steps.
  const config = { ...given, port: await listen(server, given) };

  const database = await openStore(config, log);
  await sweepImports(database);
  const messages = new Messages(!dev);
  const services = await startServices({ config, log, database, dice, passwordCost, messages });
  installBridge(services);
  const pages = await startPages(dev);
  services.live.attach(server);
  services.share.attach(server);
  server.on("upgrade", (request, socket, head) => {
    if (dev && request.url?.startsWith("/_next/")) pages.upgrade(request, socket, head);
    else if (!request.url?.startsWith("/socket.io/")) socket.destroy();
  });
  // Before the gate opens, so that the link is printed by the time that the server is healthy.
  const ownerLink = await ownerLinkPath(database.db);
  // After the few writes that a start needs, as it refuses any on a full disk.
  const stopHousekeeping = await startHousekeeping(services);
  gate.open(createHandler(services, pages));

  stopOnSignal(log, async () => {
    server.close();
    await Promise.all([gate.drain(), stopHousekeeping()]);
    await services.stop();
    await database.close();
  });
  console.log(banner(config, ownerLink));
  if (config.share) await services.share.start(config.share);
}

function stopOnSignal(log: Log, stop: () => Promise<void>): void {
  let stopping = false;
  // Ctrl+C arrives twice under npm, from the terminal and from npm, so a repeat is ignored.
  const onSignal = (signal: NodeJS.Signals): void => {
    if (stopping) return;
    stopping = true;
    log.info({ signal }, "stopping");
    setTimeout(() => process.exit(1), 20_000);
    stop().then(
      () => process.exit(0),
      (err: unknown) => {
        log.error({ err }, "stopping failed");
        process.exit(1);
      },
    );
  };
  process.on("SIGTERM", onSignal).on("SIGINT", onSignal);
}

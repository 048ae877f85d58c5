import { createServer, type RequestListener } from "node:http";
import { connect } from "@/db/connect";
import { migrate, readMigrations } from "@/db/migrate";
import type { Dice } from "@/rules/dice/dice";
import { banner } from "./banner";
import { installBridge } from "./bridge";
import type { Config } from "./config";
import { createHandler } from "./http/handler";
import { listen } from "./http/listen";
import { startPages } from "./http/pages";
import { sendJson } from "./http/route";
import { createLog } from "./log";
import { Messages } from "./messages";
import { MIGRATIONS_FOLDER } from "./paths";
import { createServices } from "./services";
import { attachEngine, closeEngine } from "./wiring/engine-services";
import { ownerLinkPath } from "./wiring/people-services";

export interface ServeOptions {
  readonly config: Config;
  readonly dice: Dice;
  readonly dev: boolean;
}

export async function serve({ config, dice, dev }: ServeOptions): Promise<void> {
  const log = createLog();
  let handle: RequestListener = (_, response) => sendJson(response, 503, { status: "starting" });
  const server = createServer((request, response) => handle(request, response));
  const port = await listen(server, config);

  const database = await connect({ ...config, onTrouble: (err) => log.warn({ err }, "database") });
  await migrate(database.db, readMigrations(MIGRATIONS_FOLDER));
  const messages = new Messages(!dev);
  const services = await createServices({
    config: { ...config, port },
    log,
    database,
    dice,
    messages,
  });
  installBridge(services);
  const pages = await startPages(dev);
  attachEngine(services, server);
  server.on("upgrade", (request, socket, head) => {
    if (dev && request.url?.startsWith("/_next/")) pages.upgrade(request, socket, head);
    else if (!request.url?.startsWith("/socket.io/")) socket.destroy();
  });
  handle = createHandler(services, pages);

  for (const signal of ["SIGTERM", "SIGINT"]) {
    process.once(signal, async () => {
      server.close();
      await closeEngine(services);
      await database.close();
      process.exit(0);
    });
  }
  console.log(banner(config, port, await ownerLinkPath(services)));
}

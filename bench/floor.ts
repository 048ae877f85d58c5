import { fork } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { freePort } from "@/e2e/support/ports";
import { bundle } from "@/scripts/builder";
import { Audience, openSocket, SEATS, type TimedTable } from "./audience";

export interface Floor {
  openTable(): Promise<TimedTable>;
  stop(): void;
}

async function floorTable(url: string): Promise<TimedTable> {
  const auth = { room: randomUUID() };
  const sockets = Array.from({ length: SEATS }, () => openSocket(url, "connect", { auth }));
  const audience = new Audience(await Promise.all(sockets));
  return {
    async roll() {
      const arrival = audience.nextFrame();
      const sent = performance.now();
      audience.sockets[1]?.emit("command", { type: "dice.roll", expression: "3d6+2" });
      return (await arrival) - sent;
    },
    close: () => audience.close(),
  };
}

export async function startFloor(databaseUrl: string): Promise<Floor> {
  await bundle("bench/floor-server.ts", "floor-server");
  const port = await freePort();
  const env = { NODE_ENV: "production", PORT: String(port), DATABASE_URL: databaseUrl } as const;
  const child = fork("dist/floor-server.js", { env, execArgv: [] });
  await once(child, "message");
  return { openTable: () => floorTable(`http://127.0.0.1:${port}`), stop: () => child.kill() };
}

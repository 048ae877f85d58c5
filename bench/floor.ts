import { randomUUID } from "node:crypto";
import { Audience, openSocket, SEATS, type TimedTable } from "./audience";
import { startYardstick, type Yardstick } from "./yardstick";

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

export function startFloor(databaseUrl: string): Promise<Yardstick> {
  return startYardstick("floor-server", { DATABASE_URL: databaseUrl }, floorTable);
}

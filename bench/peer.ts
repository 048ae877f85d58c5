import { execSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { Audience, openSocket, SEATS, type TimedTable } from "./audience";
import { startYardstick, type Yardstick } from "./yardstick";

const PEER = "boardgame.io@0.50.2";
/** Apart from the project's packages, as it brings a hundred that no host has a use for. */
const PEER_FOLDER = resolve("node_modules/.cache", PEER);

async function peerTable(url: string): Promise<TimedTable> {
  const matchId = randomUUID();
  const sockets = [];
  for (let seat = 0; seat < SEATS; seat++) {
    const socket = await openSocket(`${url}/dice`, "connect", {});
    socket.emit("sync", matchId, String(seat), undefined, SEATS);
    await new Promise((synced) => socket.once("sync", synced));
    sockets.push(socket);
  }
  const audience = new Audience(sockets, (socket, hear) =>
    socket.on("update", (_, state) => hear({ seq: state._stateID })),
  );
  const move = { type: "MAKE_MOVE", payload: { type: "roll", args: [], playerID: "1" } };
  return {
    async roll() {
      const arrival = audience.nextFrame();
      const sent = performance.now();
      audience.sockets[1]?.emit("update", move, audience.frames[1]?.seq, matchId, "1");
      return (await arrival) - sent;
    },
    close: () => audience.close(),
  };
}

export function startPeer(): Promise<Yardstick> {
  if (!existsSync(resolve(PEER_FOLDER, "node_modules/boardgame.io"))) {
    execSync(`npm install --ignore-scripts --silent --prefix "${PEER_FOLDER}" ${PEER}`);
  }
  return startYardstick("peer-server", { PEER_FOLDER }, peerTable);
}

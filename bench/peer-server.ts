// boardgame.io with its store in memory, and a game whose one move rolls 3d6+2.
import { createRequire } from "node:module";

interface Move {
  G: { last: unknown };
  playerID: string;
  random: { D6(count: number): number[] };
}

interface Library {
  Server(options: object): { app: { listen(port: number, host: string, then: () => void): void } };
}

const { Server }: Library = createRequire(`${process.env.PEER_FOLDER}/`)("boardgame.io/server");

const game = {
  name: "dice",
  setup: () => ({ last: null }),
  disableUndo: true,
  turn: { activePlayers: { all: null } },
  moves: {
    roll({ G, playerID, random }: Move): void {
      const faces = random.D6(3);
      G.last = { playerID, faces, total: faces.reduce((sum, face) => sum + face, 2) };
    },
  },
};

process.on("disconnect", () => process.exit());
const { app } = Server({ games: [game], origins: false });
app.listen(Number(process.env.PORT), "127.0.0.1", () => process.send?.("ready"));

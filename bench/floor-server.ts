// The least that any server of this kind must do: take a message, INSERT it, and pass it on.
import { createServer } from "node:http";
import pg from "pg";
import { Server } from "socket.io";

const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL });
await pool.query("create table messages (id bigserial primary key, room text, body json)");

const http = createServer();
new Server(http, { transports: ["websocket"] }).on("connection", (socket) => {
  const room = String(socket.handshake.auth.room);
  void socket.join(room);
  socket.on("command", async (body: unknown) => {
    const { rows } = await pool.query<{ id: string }>({
      name: "insert",
      text: "insert into messages (room, body) values ($1, $2) returning id",
      values: [room, JSON.stringify(body)],
    });
    socket.nsp.to(room).emit("frame", { seq: Number(rows[0]?.id), body });
  });
});

process.on("disconnect", () => process.exit());
http.listen(Number(process.env.PORT), "127.0.0.1", () => process.send?.("ready"));

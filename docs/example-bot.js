// Joins a table by an invite link, and rolls whatever anyone asks for with "!roll 3d6+2".
// Run it with: node docs/example-bot.js http://localhost:3000/join/TOKEN
import { io } from "socket.io-client";

const link = new URL(process.argv[2]);
const token = link.pathname.split("/").at(-1);
const cookies = new Map();
const cookie = () => [...cookies.values()].join("; ");

async function request(path, init = {}) {
  const headers = { ...init.headers, cookie: cookie() };
  const response = await fetch(new URL(path, link), { ...init, headers });
  for (const line of response.headers.getSetCookie()) {
    cookies.set(line.split("=")[0], line.split(";")[0]);
  }
  return response.json();
}

async function mutate(procedure, input) {
  const { result, error } = await request(`/api/trpc/${procedure}`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(input),
  });
  if (error) throw new Error(error.message);
  return result.data;
}

const { csrfToken } = await request("/api/auth/csrf");
await request("/api/auth/callback/guest", {
  method: "POST",
  body: new URLSearchParams({ csrfToken, json: "true", name: "Dice bot", invite: token }),
});
const { campaignId } = await mutate("invite.accept", { token });
const send = (key, command) => mutate("table.command", { campaignId, key, command });

async function answer({ id, kind, secret, view }) {
  const expression = kind === "chat" && /^!roll (.+)/.exec(view.text)?.[1];
  if (!expression) return;
  const audience = secret ? [view.author.seatId] : "all";
  // The key comes from the request, so answering it twice rolls once.
  await send(`roll ${id}`, { type: "dice.roll", expression, audience }).catch((error) =>
    send(`sorry ${id}`, { type: "chat.say", text: error.message, audience }),
  );
}

function read({ entries }) {
  for (const entry of entries) answer(entry).catch((error) => console.error(error.message));
}

const socket = io(link.origin, {
  transports: ["websocket"],
  auth: { campaignId },
  extraHeaders: { cookie: cookie() },
});
socket.on("snapshot", read);
socket.on("frame", read);
socket.on("door", ({ reason }) => console.log(`The door: ${reason}`));

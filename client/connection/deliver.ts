import { api } from "@/client/api/client";
import { MAX_MESSAGE_BYTES, type SocketCommand } from "@/rules/live-protocol";
import type { TableSocket } from "./socket";

/** Room for the event's name and the number of its acknowledgement. */
const ENVELOPE_BYTES = 64;

function fits(letter: SocketCommand): boolean {
  return new Blob([JSON.stringify(letter)]).size <= MAX_MESSAGE_BYTES - ENVELOPE_BYTES;
}

/** One try at a command: over the socket if one is given and can take it, and else over HTTP. */
export async function deliver(
  campaignId: string,
  letter: SocketCommand,
  signal: AbortSignal,
  socket: TableSocket | undefined,
): Promise<{ seq: number }> {
  if (!socket?.connected || !fits(letter)) {
    return api.table.command.mutate({ campaignId, ...letter }, { signal });
  }
  // A socket that does not answer is not to be trusted. Closing it fails the wait.
  signal.addEventListener("abort", () => socket.connected && socket.disconnect().connect());
  const reply = await socket.emitWithAck("command", letter);
  if ("error" in reply) throw reply.error;
  return reply;
}

import { sameJson } from "@/rules/core/json";
import { leaned } from "@/rules/core/projection/lean";
import type { Frame } from "@/rules/core/protocol";
import type { Ruleset } from "@/rules/core/ruleset";
import type { Viewer } from "@/rules/core/viewer";
import type { Client, LiveSocket } from "./client";

/** Each client's frame is projected for it alone. Those that come out equal are encoded once. */
export function sendFrames(
  clients: Iterable<Client>,
  ruleset: Ruleset,
  frameFor: (viewer: Viewer) => Frame | null,
): void {
  const batches: { frame: Frame; namespace: LiveSocket["nsp"]; socketIds: string[] }[] = [];
  for (const { viewer, socket, lean } of clients) {
    const whole = viewer && frameFor(viewer);
    if (!whole) continue;
    const frame = lean ? leaned(ruleset, whole) : whole;
    const batch = batches.find((other) => sameJson(other.frame, frame));
    if (batch) batch.socketIds.push(socket.id);
    else batches.push({ frame, namespace: socket.nsp, socketIds: [socket.id] });
  }
  for (const { frame, namespace, socketIds } of batches)
    namespace.to(socketIds).emit("frame", frame);
}

import type { Viewer } from "../viewer";

export function noteId({ role, seatId }: Viewer, subject: string): string {
  return `${role === "gm" ? "gm" : seatId}:${subject}`;
}

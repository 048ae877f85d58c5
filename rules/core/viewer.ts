export const ROLES = ["gm", "player", "spectator"] as const;
export type Role = (typeof ROLES)[number];

/** Whose eyes a projection is for. */
export interface Viewer {
  seatId: string | null;
  role: Role;
}

/** A shared screen: it has no seat, and sees what all see in the scene that it follows. */
export const ONLOOKER: Viewer = { seatId: null, role: "spectator" };
/** Sees only what is no secret from anyone, wherever they were. */
export const NOBODY: Viewer = { seatId: "", role: "spectator" };
export const ANY_GM: Viewer = { seatId: null, role: "gm" };

/** Whether the viewer may act for, and look inside, something that belongs to a seat. */
export function controls(viewer: Viewer, owned: { seatId: string | null }): boolean {
  if (viewer.role === "gm") return true;
  return viewer.role === "player" && owned.seatId !== null && owned.seatId === viewer.seatId;
}

/** A seat keeps its characters when it is removed or made a spectator, but the GM plays them. */
export function isPlaying(seat: { role: Role; status: string }): boolean {
  return seat.status === "active" && seat.role !== "spectator";
}

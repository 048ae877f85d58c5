import type { EntryView, Frame } from "@/rules/core/protocol";
import type { Replica } from "@/rules/core/replica";
import type { View } from "@/rules/core/view";
import type { SeatPresence, TableSnapshot } from "@/rules/live-protocol";
import { ownScenes } from "@/rules/core/scenes/lookup";

export type Campaign = TableSnapshot["campaign"];

export interface TableState {
  campaign: Campaign;
  /** With the replica's `seq`, it tells the server what this page holds. */
  history: TableSnapshot["history"];
  replica: Replica;
  /** A new object only when a record changes. */
  view: View;
  /** The cursor for the entries before the replica's, or null if it has them all. */
  older: string | null;
  /** How many of the first entries date from before a reconnect, and are being fetched again. */
  stale: number;
  /** Entries past this commit arrived while the page was open. */
  openedAt: number;
  /** The latest frame, which may revise entries that the replica does not hold. */
  frame: Frame | null;
  /** What this page's own latest command did. */
  echo: Frame | null;
  /** That command had to wait for the connection, so its sender has moved on to other things. */
  late: boolean;
  presence: readonly SeatPresence[];
  link: "connecting" | "live" | "offline";
  /** Why the table is closed to this viewer. */
  door: string | null;
  stalled: boolean;
}

export function isCutOff({ link, stalled }: TableState): boolean {
  return link === "offline" || stalled;
}

const logs = new WeakMap<object, { key: string; log: readonly EntryView[] }>();

/** The entries on this page: all but those of the viewer's other scenes, which have their own. */
export function logOf({ replica, view }: TableState): readonly EntryView[] {
  const { entries } = replica;
  const others: (string | null)[] = ownScenes(view).filter((id) => id !== view.sceneId);
  if (others.length === 0) return entries;
  const [key, made] = [others.join(), logs.get(entries)];
  if (made?.key === key) return made.log;
  const log = entries.filter(({ sceneId }) => !others.includes(sceneId));
  logs.set(entries, { key, log });
  return log;
}

import type { EntryView } from "@/rules/core/protocol";

/** tRPC's types make a field of type `unknown` optional, though the server always sends it. */
export function entryViews(entries: (Omit<EntryView, "view"> & { view?: unknown })[]): EntryView[] {
  return entries.map((entry) => ({ ...entry, view: entry.view }));
}

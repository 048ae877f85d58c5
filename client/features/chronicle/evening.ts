import type { Words } from "@/client/kit/words";
import type { Evenings } from "@/rules/core/chronicle/evenings";
import type { EntryView } from "@/rules/core/protocol";
import type { ViewOf } from "@/rules/core/records/kind";
import type { View } from "@/rules/core/view";

export type Evening = ViewOf<Evenings>;

/** Latest first. */
export function eveningsOf(view: View): Evening[] {
  return view.all<Evenings>("evening").toSorted((a, b) => b.number - a.number);
}

export function eveningUnderWay(view: View): Evening | undefined {
  return view.all<Evenings>("evening").find(({ end }) => end === null);
}

/** A recap belongs to the evening that it tells of, whenever it was written. */
export function eveningOf(
  evenings: readonly Evening[],
  { id, seq }: EntryView,
): Evening | undefined {
  return (
    evenings.find(({ recapId }) => recapId === id) ??
    evenings.find(({ start, end }) => start.seq <= seq && seq <= (end?.seq ?? Infinity))
  );
}

export function rangeOf(evening: Evening | undefined): { from?: number; to?: number } {
  return { from: evening?.start.seq, to: evening?.end?.seq };
}

export function eveningName(evening: Evening | undefined, { t }: Words): string {
  if (!evening) return t("chronicle.evening.outside");
  const name = t("chronicle.evening.name", { number: evening.number });
  return evening.title ? `${name}. ${evening.title}` : name;
}

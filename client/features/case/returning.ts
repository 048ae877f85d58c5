import type { Evenings } from "@/rules/core/chronicle/evenings";
import type { Knowledges } from "@/rules/core/knowledge/knowledge";
import type { View } from "@/rules/core/view";
import { ownWaits } from "@/rules/core/waits/waiting";

const LONG_AGO_MS = 2 * 86_400_000;

/**
 * A player is coming back if nothing was learnt since a new evening began, or for a long time.
 * The number changes with each such occasion, so that one which was dismissed stays so.
 */
export function occasionOfReturn(view: View): number | undefined {
  if (view.viewer.role !== "player" || ownWaits(view).length > 0) return undefined;
  const evenings = view.all<Evenings>("evening");
  const [latest] = [
    ...view.all<Knowledges>("knowledge"),
    ...evenings.flatMap(({ end }) => end ?? []),
  ].sort((a, b) => b.seq - a.seq);
  if (!latest) return undefined;
  const begun = evenings.some(({ start, number }) => number > 1 && start.seq > latest.seq);
  return begun || Date.now() - latest.at > LONG_AGO_MS ? latest.seq : undefined;
}

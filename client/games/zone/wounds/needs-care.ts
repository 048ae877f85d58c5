import { lazily } from "@/client/kit/slots/slots";
import type { View } from "@/rules/core/view";
import { livingIn } from "@/rules/zone/characters/cast";
import type { FigureView } from "@/rules/zone/characters/sheet";
import { brokenThings } from "@/rules/zone/wounds/broken";

export const Care = lazily(async () => (await import("./care")).Care);

/** Whether this character has anything to treat or repair, and so a reason to load `Care`. */
export function needsCare(view: View, healer: FigureView): boolean {
  if (healer.sheet?.mindless) return false;
  return livingIn(view).some(
    (each) => !each.lost && each.outward.wounds.length + brokenThings(view, each).length > 0,
  );
}

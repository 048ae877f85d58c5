import { lazily } from "@/app/_table/slots";
import type { View } from "@/rules/core/view";
import { livingIn } from "@/rules/zone/characters/cast";
import { brokenThings } from "@/rules/zone/wounds/broken";

export const Care = lazily(async () => (await import("./care")).Care);

/** Whether there is anything to treat or repair, and so a reason to load `Care`. */
export function needsCare(view: View): boolean {
  return livingIn(view).some(
    (each) => each.outward.wounds.length + brokenThings(view, each).length > 0,
  );
}

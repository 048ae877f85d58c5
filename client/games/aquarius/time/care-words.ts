import { figureIn } from "@/rules/aquarius/characters/figures";
import type { FigureView } from "@/rules/aquarius/characters/sheet";
import { timeIn } from "@/rules/aquarius/time/calendar";
import type { Cares } from "@/rules/aquarius/time/care";
import { firstTreatmentAt } from "@/rules/aquarius/time/healing";
import { whenText } from "@/rules/aquarius/time/moments";
import { canAct } from "@/rules/aquarius/wounds/ability";
import type { View } from "@/rules/core/view";
import type { Words } from "@/rules/core/words";

/** In the care of a doctor who can act, as far as the viewer knows. */
export function isAttended(view: View, patientId: string): boolean {
  const care = view.find<Cares>("care", patientId);
  const doctor = figureIn(view, care?.doctorId ?? "");
  return care !== undefined && (!doctor || canAct(doctor.outward));
}

/** When the patient's doctor next rolls. */
export function nextRollText(view: View, { id, outward }: FigureView, words: Words): string {
  const seconds = (view.find<Cares>("care", id)?.rollAt ?? 0) - timeIn(view);
  if (seconds > 0) return whenText(seconds, words);
  if (outward.dying) return words.t("time.care.onceStable");
  return isAttended(view, id) ? whenText(0, words) : words.t("time.care.onceAwake");
}

/** When a doctor who began now would roll. */
export function firstRollText(view: View, { outward }: FigureView, words: Words): string {
  return whenText(firstTreatmentAt(outward, timeIn(view)) - timeIn(view), words);
}

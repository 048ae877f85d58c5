import { onOneSide } from "@/rules/core/characters/stance";
import type { View } from "@/rules/core/view";
import { livingIn } from "../characters/cast";
import type { FigureView, Wound } from "../characters/sheet";
import { SEVERITIES } from "../characters/severity";

export interface Case {
  patient: FigureView;
  wound: Wound;
  /** It is a companion's, and mortal. */
  urgent: boolean;
}

/**
 * The wounds worth offering to a healer, the worst first: one of each severity that a companion
 * has, and then the worst of each stranger's.
 */
export function triage(view: View, healer: FigureView): Case[] {
  const isCompanion = (other: FigureView): boolean => onOneSide(other, healer);
  const cases = livingIn(view).flatMap((patient) => {
    const wounds = SEVERITIES.toReversed().flatMap(
      (severity) => patient.outward.wounds.find((wound) => wound.severity === severity) ?? [],
    );
    return (isCompanion(patient) ? wounds : wounds.slice(0, 1)).map((wound) => ({
      patient,
      wound,
      urgent: isCompanion(patient) && wound.severity === "mortal",
    }));
  });
  return cases.sort(
    (a, b) =>
      Number(isCompanion(b.patient)) - Number(isCompanion(a.patient)) ||
      SEVERITIES.indexOf(b.wound.severity) - SEVERITIES.indexOf(a.wound.severity),
  );
}

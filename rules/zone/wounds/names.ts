import type { Localized } from "@/rules/core/localized";
import { getRow } from "@/rules/core/rule-tables/lookup";
import type { View } from "@/rules/core/view";
import { SEVERITIES, type Severity } from "../characters/severity";
import type { InjuryTable } from "./tables";

export function severityName(view: View, severity: Severity): Localized {
  return getRow<InjuryTable>(view, "injuries", severity).name;
}

export function severityOn(view: View, face: number): Severity {
  return (
    SEVERITIES.find((id) => face <= getRow<InjuryTable>(view, "injuries", id).upTo) ?? "mortal"
  );
}

import type { ComponentType } from "react";
import type { Encounter } from "@/rules/core/prep/encounters";
import type { View } from "@/rules/core/view";

export interface SetupProps {
  setup: Encounter["setup"];
  onChange: (setup: Encounter["setup"]) => void;
}

/** The editor's side of a ruleset's `defineEncounterKind`. */
export interface EncounterKindScreen {
  kind: string;
  /** Full message keys: its name, and what starting it does. */
  label: string;
  hint: string;
  initial?: (view: View) => Encounter["setup"];
  Setup?: ComponentType<SetupProps>;
}

import type { ComponentType } from "react";
import type { MessageKey } from "@/client/i18n/keys";
import type { Encounter } from "@/rules/core/prep/encounters";
import type { View } from "@/rules/core/view";

export interface SetupProps {
  setup: Encounter["setup"];
  onChange: (setup: Encounter["setup"]) => void;
}

/** The editor's side of a ruleset's `defineEncounterKind`. */
export interface EncounterKindScreen {
  kind: string;
  /** Its name, and what starting it does. */
  label: MessageKey;
  hint: MessageKey;
  initial?: (view: View) => Encounter["setup"];
  Setup?: ComponentType<SetupProps>;
}

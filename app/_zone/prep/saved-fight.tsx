import type { ReactNode } from "react";
import type { SetupProps } from "@/app/_prep/encounter-kind";
import { OpeningChoice } from "../fight/opening-choice";

export function SavedFight({ setup: { ambushBy, spot }, onChange }: SetupProps): ReactNode {
  const ambushed = ambushBy === "party" || ambushBy === "foes";
  return (
    <OpeningChoice
      value={ambushed ? { by: ambushBy, spot: spot !== false } : undefined}
      onChange={(ambush) => onChange(ambush ? { ambushBy: ambush.by, spot: ambush.spot } : {})}
    />
  );
}

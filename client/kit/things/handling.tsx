import { createContext, type ReactNode, use } from "react";
import type { Outfit } from "@/rules/core/things/outfit";
import { useSlots } from "../hooks";
import type { HandlingProps } from "../slots/slots";

export interface Handling {
  outfit: Outfit;
  /** Spread it into a command that moves things. */
  effort: { characterId?: string; actions?: number; moment?: string };
  /** Why the character can handle nothing now. */
  reason?: string | null | undefined;
  /** What handling costs in a fight. */
  cost?: ReactNode;
}

export const HandlingContext = createContext<Handling | null>(null);

export function useHandling(): Handling {
  const handling = use(HandlingContext);
  if (!handling) throw new Error("This screen must be rendered inside <Handled>");
  return handling;
}

/** Gives the screens inside the game's gear, and what it costs a character to handle it. */
export function Handled(props: HandlingProps): ReactNode {
  const { Handling } = useSlots();
  return Handling && <Handling {...props} />;
}

export function HandlingCost(): ReactNode {
  const { reason, cost } = useHandling();
  return reason ? <p className="text-sm text-amber">{reason}</p> : cost;
}

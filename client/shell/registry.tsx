import dynamic from "next/dynamic";
import type { ComponentType, ReactNode } from "react";
import type { RulesetId } from "@/rules/registry";
import { withSlots } from "./slots-provider";

/** Each ruleset's screens load only for its own campaigns. */
const RULESET_SCREENS = {
  aquarius: dynamic(() =>
    import("@/client/games/aquarius/slots").then((m) => withSlots(m.aquariusSlots)),
  ),
  zone: dynamic(() => import("@/client/games/zone/slots").then((m) => withSlots(m.zoneSlots))),
} satisfies Record<RulesetId, unknown>;

export function RulesetScreens({
  ruleset,
  children,
}: {
  ruleset: string;
  children: ReactNode;
}): ReactNode {
  const registry: Record<string, ComponentType<{ children: ReactNode }>> = RULESET_SCREENS;
  const Screens = registry[ruleset];
  if (!Screens) throw new Error(`No screens are registered for the ruleset "${ruleset}"`);
  return <Screens>{children}</Screens>;
}

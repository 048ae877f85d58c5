import type { ReactNode } from "react";
import { useWide } from "@/client/ui/device";
import { ChasePanel } from "./chase-panel";

/** The chase on a phone's Now tab. A wide screen has the scene beside it. */
export function Ride(): ReactNode {
  return !useWide() && <ChasePanel brief />;
}

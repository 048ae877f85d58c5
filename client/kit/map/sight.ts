import { createContext, use } from "react";
import type { GameMap } from "@/rules/core/map/records";
import type { CameraControls } from "./use-camera";

/** The map that is being drawn, and how it is being looked at. */
export interface Sight extends CameraControls {
  map: GameMap;
}

export const SightContext = createContext<Sight | null>(null);

export function useSight(): Sight {
  const sight = use(SightContext);
  if (!sight) throw new Error("This must be drawn inside a map's window");
  return sight;
}

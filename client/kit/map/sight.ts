import { createContext, type Dispatch, type SetStateAction, use } from "react";
import type { GameMap } from "@/rules/core/map/records";
import type { Box } from "./labels";
import type { CameraControls } from "./use-camera";
import type { Point } from "@/rules/core/map/geometry";

/** The map that is being drawn, and how it is being looked at. */
export interface Sight extends CameraControls {
  map: GameMap;
  /** The GM is shown no more than the players are. */
  asPlayer: boolean;
  /** What the layers want written on the map. It is laid out together with the names. */
  captions: readonly CaptionText[];
  /** What lies over the window, in pixels from its middle. Names keep clear of it. */
  controls: readonly Box[];
  /** Told the corners of what the fog leaves a player, for the window to open on. */
  setKnown: (corners: readonly Point[]) => void;
  setCaptions: Dispatch<SetStateAction<readonly CaptionText[]>>;
}

/** Words for a point, or for a ring of this radius round it. */
export interface CaptionText extends Point {
  id: string;
  radius: number;
  text: string;
}

export const SightContext = createContext<Sight | null>(null);

export function useSight(): Sight {
  const sight = use(SightContext);
  if (!sight) throw new Error("This must be drawn inside a map's window");
  return sight;
}

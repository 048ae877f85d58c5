import type { ReactNode } from "react";
import { useSight } from "../sight";
import { Fog } from "./fog";
import { WallLines } from "./wall-lines";

/** A GM who looks as a player still holds every wall, so then the fog goes over them. */
export function Surroundings(): ReactNode {
  const { map, asPlayer } = useSight();
  return (
    <>
      {asPlayer && <WallLines />}
      {map.fog && <Fog />}
      {!asPlayer && <WallLines />}
    </>
  );
}

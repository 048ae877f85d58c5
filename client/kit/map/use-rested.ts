import { useEffect, useEffectEvent, useState } from "react";
import type { Sight } from "./sight";

const REST_MS = 100;

/** A pan moves one transform and redraws nothing. What is on the map hears of it once it pauses. */
export function useRested(sight: Sight): Sight {
  const [rested, setRested] = useState(sight);
  const { x, y, zoom } = sight.camera;
  const onlyPanned =
    rested.camera.zoom === zoom &&
    (["map", "size", "captions", "controls", "asPlayer"] as const).every(
      (key) => rested[key] === sight[key],
    );
  if (!onlyPanned) setRested(sight);

  const rest = useEffectEvent(() => setRested(sight));
  useEffect(() => {
    const timer = setTimeout(() => rest(), REST_MS);
    return () => clearTimeout(timer);
  }, [x, y]);
  return onlyPanned ? rested : sight;
}

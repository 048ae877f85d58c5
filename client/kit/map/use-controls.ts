import { type RefObject, useEffect, useState } from "react";
import type { Box } from "./labels";

/** Where the controls beside a map's frame lie over it, in pixels from its middle. */
export function useControls(frame: RefObject<HTMLElement | null>, scaled: boolean): readonly Box[] {
  const [boxes, setBoxes] = useState<readonly Box[]>([]);
  useEffect(() => {
    const whole = frame.current?.parentElement;
    if (!whole) return;
    const controls = [...whole.querySelectorAll<HTMLElement>(":scope > [data-map-control]")];
    const observer = new ResizeObserver(() =>
      setBoxes(
        controls
          .filter(({ offsetWidth }) => offsetWidth > 0)
          .map(({ offsetLeft, offsetTop, offsetWidth: width, offsetHeight: height }) => ({
            x: offsetLeft + (width - whole.offsetWidth) / 2,
            y: offsetTop + (height - whole.offsetHeight) / 2,
            width,
            height,
          })),
      ),
    );
    for (const element of [whole, ...controls]) observer.observe(element);
    return () => observer.disconnect();
    // The scale bar comes and goes with the scale.
  }, [frame, scaled]);
  return boxes;
}

import { fromEvent } from "file-selector";
import { useEffect, useEffectEvent, useState } from "react";
import type { Brought } from "./pack";

/** Dropped files, each with its path inside the folder that it came in. */
async function filesOf(event: Event): Promise<Brought[]> {
  const files = (await fromEvent(event)).filter((item) => item instanceof File);
  return files.map((file) => ({ file, path: file.path.replace(/^\.?\//, "") }));
}

/** Takes files that are dropped anywhere on the page, while `wanted`. True while some hover. */
export function useDrop(
  wanted: () => boolean,
  onDrop: (files: Promise<Brought[]>) => void,
): boolean {
  const [hovering, setHovering] = useState(false);
  const hear = useEffectEvent((event: DragEvent) => {
    const ours = event.dataTransfer?.types.includes("Files") && !event.defaultPrevented && wanted();
    setHovering(Boolean(ours) && event.type === "dragover");
    if (!ours) return;
    event.preventDefault();
    if (event.type === "drop") onDrop(filesOf(event));
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      window.addEventListener(type, (event) => hear(event), { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  return hovering;
}

import { X } from "lucide-react";
import { useEffect, useLayoutEffect, useRef, useState, type ReactNode } from "react";
import { useSlots, useTableState } from "../hooks";
import { Entry } from "../log/entry";
import { groupOf } from "../log/entry-text";

/** Whether the open tab already shows the whole of an entry, above the dock. */
function inSight(entryId: string, dock: HTMLElement): boolean {
  const shown = document.querySelector(`[role=tabpanel] [data-entry="${entryId}"]`);
  const { top = 0, bottom = 0 } = shown?.getBoundingClientRect() ?? {};
  return top > 0 && bottom <= dock.getBoundingClientRect().bottom;
}

/**
 * What my own tap rolled, docked under any tab. It covers nothing, and leaves only with the next
 * tap, so that no button moves under a thumb.
 */
export function OwnRoll({ hidden }: { hidden: boolean }): ReactNode {
  const slots = useSlots();
  const echo = useTableState((state) => state.echo);
  const [dismissed, setDismissed] = useState(echo);
  if (hidden && dismissed !== echo) setDismissed(echo);
  useEffect(() => {
    const dismiss = (): void => setDismissed(echo);
    addEventListener("click", dismiss);
    return () => removeEventListener("click", dismiss);
  }, [echo]);

  const fresh = echo && echo !== dismissed ? [...echo.revised, ...echo.entries] : [];
  const ids = fresh.filter((entry) => groupOf(slots, entry) === "roll").map(({ id }) => id);
  // Someone else's answer, such as a dodge, may still change how they end.
  const rolls = useTableState(({ replica }) =>
    replica.entries.filter(({ id, struck }) => ids.includes(id) && !struck),
  );
  const dock = useRef<HTMLDivElement>(null);
  const firstId = rolls[0]?.id;
  useLayoutEffect(() => {
    if (firstId && dock.current && inSight(firstId, dock.current)) setDismissed(echo);
  }, [firstId, echo]);

  if (!firstId) return null;
  return (
    <div
      ref={dock}
      aria-hidden
      data-own-roll
      className="relative mx-auto w-full max-w-2xl shrink-0 animate-rise cursor-pointer border-t bg-sunken p-2"
    >
      <div tabIndex={-1} className="max-h-[28dvh] overflow-y-auto rounded-xl">
        <div inert className="flex flex-col gap-2">
          {rolls.map((roll) => (
            <Entry key={roll.id} entry={roll} menu={false} />
          ))}
        </div>
      </div>
      <X className="absolute -top-2.5 left-1/2 z-10 size-5 -translate-x-1/2 rounded-full border border-edge bg-raised p-0.5 text-quiet" />
    </div>
  );
}

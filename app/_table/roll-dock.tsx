import { X } from "lucide-react";
import { useEffect, useLayoutEffect, useRef, useState, type ReactNode } from "react";
import { useWide } from "@/app/_ui/device";
import { useSlots, useTable, useTableState } from "./hooks";
import { Entry } from "./log/entry";
import { groupOf } from "./log/entry-text";

/** Whether the open tab already shows the whole of an entry, above the dock. */
function inSight(entryId: string, dock: HTMLElement): boolean {
  const shown = document.querySelector(`[role=tabpanel] [data-entry="${entryId}"]`);
  const { top = 0, bottom = 0 } = shown?.getBoundingClientRect() ?? {};
  return top > 0 && bottom <= dock.getBoundingClientRect().bottom;
}

interface RollDockProps {
  /** Whose rolls are shown. */
  of: "nobody" | "me" | "everyone";
}

/**
 * What has just been rolled, under a phone's open tab. It covers nothing, and leaves with the next
 * tap rather than after a time, so that no button moves under a thumb.
 */
export function RollDock({ of }: RollDockProps): ReactNode {
  const slots = useSlots();
  const wide = useWide();
  const { store } = useTable();
  const [fresh, setFresh] = useState<{ ids: string[]; own: boolean }>();
  if (fresh && (wide || of === "nobody" || (of === "me" && !fresh.own))) setFresh(undefined);

  useEffect(
    () =>
      store.subscribe(({ echo, frame }, before) => {
        const own = echo !== before.echo;
        if (!own && (of !== "everyone" || frame === before.frame)) return;
        const { revised = [], entries = [] } = (own ? echo : frame) ?? {};
        const rolls = [...revised, ...entries].filter((entry) => groupOf(slots, entry) === "roll");
        if (rolls.length > 0) setFresh({ ids: rolls.map(({ id }) => id), own });
      }),
    [store, slots, of],
  );
  useEffect(() => {
    const dismiss = (): void => setFresh(undefined);
    addEventListener("click", dismiss);
    return () => removeEventListener("click", dismiss);
  }, []);

  // Someone else's answer, such as a dodge, may still change how they end.
  const rolls = useTableState(({ replica }) =>
    fresh ? replica.entries.filter(({ id, struck }) => fresh.ids.includes(id) && !struck) : [],
  );
  const dock = useRef<HTMLDivElement>(null);
  const firstId = rolls[0]?.id;
  useLayoutEffect(() => {
    if (firstId && dock.current && inSight(firstId, dock.current)) setFresh(undefined);
  }, [firstId, fresh]);

  if (!firstId) return null;
  return (
    <div
      ref={dock}
      aria-hidden
      data-roll-dock
      className="relative mx-auto w-full max-w-2xl shrink-0 animate-rise cursor-pointer border-t bg-sunken p-2"
    >
      <div tabIndex={-1} className="max-h-[38dvh] overflow-y-auto rounded-xl">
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

import { X } from "lucide-react";
import { useEffect, useState, type ReactNode } from "react";
import { useWide } from "@/client/ui/device";
import { useSlots, useTable, useTableState } from "@/client/kit/hooks";
import { Entry } from "@/client/kit/entries/entry";
import { entryText, groupOf } from "@/client/kit/entries/entry-text";
import { useWords } from "@/client/kit/words";
import { logOf } from "@/client/connection/state";

const WHOLE = 0.99;

/** True once it is known that no tab shows the whole of this entry by itself. */
function useOutOfSight(entryId: string | undefined): boolean {
  const [unseenId, setUnseenId] = useState<string>();
  useEffect(() => {
    const whole = new Map<Element, boolean>();
    const observer = new IntersectionObserver(
      (changes) => {
        for (const { target, intersectionRatio } of changes)
          whole.set(target, target !== document.documentElement && intersectionRatio >= WHOLE);
        setUnseenId([...whole.values()].includes(true) ? undefined : entryId);
      },
      { threshold: WHOLE },
    );
    const cards = document.querySelectorAll(`[role=tabpanel] [data-entry="${entryId}"]`);
    // The root, which is never counted, makes the observer report even when there is no card.
    for (const each of [document.documentElement, ...cards]) observer.observe(each);
    return () => observer.disconnect();
  }, [entryId]);
  return unseenId === entryId;
}

interface RollDockProps {
  /** Whose rolls are shown. */
  of: "nobody" | "me" | "everyone";
  /** A line of words for each, under something that is being read. */
  brief?: boolean;
}

/**
 * What has just been rolled, under a phone's open tab. It covers nothing, and leaves with the next
 * tap rather than after a time, so that no button moves under a thumb.
 */
export function RollDock({ of, brief }: RollDockProps): ReactNode {
  const slots = useSlots();
  const words = useWords();
  const wide = useWide();
  const { store } = useTable();
  const [fresh, setFresh] = useState<{ ids: string[]; own: boolean; seq: number }>();
  const seq = useTableState(({ replica }) => replica.seq);
  const [was, setWas] = useState(of);
  if (was !== of) setWas(of);
  if (fresh) {
    // A turn that begins needs the room, unless it was my own roll that began it.
    const stale = !fresh.own || (was !== of && fresh.seq < seq);
    if (wide || of === "nobody" || (of === "me" && stale)) setFresh(undefined);
  }

  useEffect(
    () =>
      store.subscribe(({ echo, frame }, before) => {
        const own = echo !== before.echo;
        if (!own && (of !== "everyone" || frame === before.frame)) return;
        const commit = own ? echo : frame;
        if (!commit) return;
        const rolls = [...commit.revised, ...commit.entries].filter(
          (entry) => groupOf(slots, entry) === "roll",
        );
        if (rolls.length > 0) setFresh({ ids: rolls.map(({ id }) => id), own, seq: commit.seq });
      }),
    [store, slots, of],
  );
  useEffect(() => {
    const dismiss = (): void => setFresh(undefined);
    addEventListener("click", dismiss);
    return () => removeEventListener("click", dismiss);
  }, []);

  // Someone else's answer, such as a dodge, may still change how they end.
  const rolls = useTableState((state) =>
    fresh ? logOf(state).filter(({ id, struck }) => fresh.ids.includes(id) && !struck) : [],
  );
  const outOfSight = useOutOfSight(rolls[0]?.id);

  if (rolls.length === 0 || !outOfSight) return null;
  return (
    <div
      aria-hidden
      data-roll-dock
      className="relative mx-auto flex min-h-0 w-full max-w-2xl animate-rise flex-col cursor-pointer border-t bg-sunken p-2"
    >
      <div tabIndex={-1} className="max-h-[38dvh] overflow-y-auto rounded-xl">
        <div inert className="flex flex-col gap-2">
          {brief ? (
            <p className="line-clamp-3 px-1 text-sm">
              {rolls.map((roll) => entryText(slots, roll, words)).join("; ")}
            </p>
          ) : (
            rolls.map((roll) => <Entry key={roll.id} entry={roll} menu={false} />)
          )}
        </div>
      </div>
      <X className="absolute -top-2.5 left-1/2 z-10 size-5 -translate-x-1/2 rounded-full border border-edge bg-raised p-0.5 text-quiet" />
    </div>
  );
}

import {
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
  type RefObject,
} from "react";
import { flushSync } from "react-dom";
import type { EntryView } from "@/rules/core/protocol";
import { useTable, useTableState } from "@/client/kit/hooks";
import { useReadMark } from "@/client/kit/entries/read-mark";
import { ScrollKeeper } from "./scroll-keeper";

/** However long the log is, no more than this many entries are in the page. */
const WINDOW = 120;
const TAIL = 60;
const STEP = 30;
const NEAR_PX = 400;
const UNDER_DIVIDER_PX = 44;
const MOST_UNREAD_FETCHED = 3000;

export interface LogWindow {
  shown: readonly EntryView[];
  /** Where the "new" line goes. */
  firstUnread: string | undefined;
  hasEarlier: boolean;
  /** Whether the reader is somewhere above the latest entry. */
  away: boolean;
  unread: number;
  showEarlier: () => Promise<void>;
  showLatest: () => void;
}

export function useLogWindow(box: RefObject<HTMLElement | null>): LogWindow {
  const { loadOlder, store } = useTable();
  const { entries, older } = useTableState((state) => ({
    entries: state.replica.entries,
    older: state.older,
  }));
  const [mark, markRead] = useReadMark();
  const keeper = useRef<ScrollKeeper>(null);
  const opening = useRef<"due" | "loading" | "done">("due");
  const [top, setTop] = useState<string | null>(null);
  const [firstUnread, setFirstUnread] = useState<string>();

  const held = entries.findIndex(({ id }) => id === top);
  const start = held < 0 ? Math.max(0, entries.length - TAIL) : held;
  const shown = entries.slice(start, start + WINDOW);
  const hasLater = start + WINDOW < entries.length;

  function slide(by: number): void {
    const all = store.getState().replica.entries;
    const index = all.findIndex(({ id }) => id === shown[0]?.id);
    setTop(all[Math.max(0, index + by)]?.id ?? null);
  }

  async function showEarlier(): Promise<void> {
    const first = shown[0];
    if (keeper.current?.following && first) keeper.current.holdAt(first.id, UNDER_DIVIDER_PX);
    if (start === 0) await loadOlder();
    slide(-STEP);
  }

  function showLatest(): void {
    keeper.current?.follow();
    keeper.current?.restore();
    setTop(null);
  }

  async function openAtUnread(read: number): Promise<void> {
    const reachesBack = (): boolean => {
      const { replica, older: cursor } = store.getState();
      const { length, 0: oldest } = replica.entries;
      return cursor === null || (oldest?.seq ?? 0) <= read || length > MOST_UNREAD_FETCHED;
    };
    opening.current = "loading";
    try {
      while (!reachesBack()) await loadOlder();
    } catch {
      // Offline: open at the earliest entry that is here.
    }
    const all = store.getState().replica.entries;
    const index = all.findIndex(({ seq }) => seq > read);
    const first = all[index];
    opening.current = "done";
    if (!first) return;
    keeper.current?.holdAt(first.id, UNDER_DIVIDER_PX);
    // At once: a scroll or a frame that came before the render would pin the old window instead.
    flushSync(() => {
      setFirstUnread(first.id);
      setTop(all[Math.max(0, index - STEP)]?.id ?? null);
    });
  }

  const settle = useEffectEvent(() => {
    const scroll = keeper.current;
    if (!scroll?.visible || document.hidden) {
      // Whatever arrives unseen is opened at again, unless the reader had a place of their own.
      if (opening.current === "done" && scroll?.following) opening.current = "due";
      return;
    }
    if (opening.current === "due" && mark > 0 && (entries.at(-1)?.seq ?? 0) > mark) {
      void openAtUnread(mark);
      return;
    }
    if (opening.current === "loading") return;
    opening.current = "done";
    scroll.restore();
    const lastId = scroll.inView().at(-1)?.dataset.entry;
    markRead(shown.find(({ id }) => id === lastId)?.seq ?? 0);
    if (scroll.atEnd && !hasLater && scroll.settled) scroll.follow();
    if (scroll.following) setTop(null);
    else if (hasLater && scroll.below < NEAR_PX) slide(STEP);
    else if (start > 0 && scroll.above < NEAR_PX) slide(-STEP);
    else if (top === null) slide(0);
  });

  const onScroll = useEffectEvent(() => {
    const scroll = keeper.current;
    scroll?.note(!hasLater);
    settle();
    // If it fails, the button at the top is still there to try again and say why.
    if (scroll && !scroll.following && start === 0 && scroll.above < NEAR_PX)
      loadOlder().catch(() => undefined);
  });

  useEffect(() => {
    const element = box.current;
    if (!element) return;
    keeper.current = new ScrollKeeper(element);
    const listening = new AbortController();
    const observer = new ResizeObserver(() => settle());
    for (const watched of [element, ...element.children]) observer.observe(watched);
    element.addEventListener("scroll", () => onScroll(), {
      passive: true,
      signal: listening.signal,
    });
    document.addEventListener("visibilitychange", () => settle(), listening);
    return () => {
      observer.disconnect();
      listening.abort();
    };
  }, [box]);

  useLayoutEffect(() => {
    keeper.current?.restore();
    const frame = requestAnimationFrame(() => settle());
    return () => cancelAnimationFrame(frame);
  }, [entries, top, firstUnread]);

  const lastRead = entries.findLastIndex(({ seq }) => seq <= mark);
  return {
    shown,
    firstUnread,
    hasEarlier: start > 0 || older !== null,
    away: top !== null,
    unread: entries.length - 1 - lastRead,
    showEarlier,
    showLatest,
  };
}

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
import { groupOf } from "@/client/kit/entries/entry-text";
import { useSlots, useTable, useTableState } from "@/client/kit/hooks";
import { useReadMark } from "@/client/kit/entries/read-mark";
import { ScrollKeeper } from "./scroll-keeper";
import { logOf } from "@/client/connection/state";
import { ownScenes } from "@/rules/core/scenes/lookup";

/** However long the log is, no more than this many entries are in the page. */
const WINDOW = 120;
const TAIL = 60;
const STEP = 30;
const NEAR_PX = 400;
const UNDER_DIVIDER_PX = 44;
/** So few rolls with no words among them, as after one's own turn, do not hold the log back. */
const FEW_ROLLS = 6;
const MOST_UNREAD_FETCHED = 3000;
/** A waking page is handed what came while it slept, one frame after another. */
const WAKING_MS = 1000;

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
    entries: logOf(state),
    older: state.older,
  }));
  const slots = useSlots();
  const [mark, markRead] = useReadMark();
  const keeper = useRef<ScrollKeeper>(null);
  const opening = useRef<"due" | "loading" | "done">("due");
  const waking = useRef<ReturnType<typeof setTimeout>>(null);
  const [top, setTop] = useState<string | null>(null);
  const [firstUnread, setFirstUnread] = useState<string>();

  const held = entries.findIndex(({ id }) => id === top);
  const start = held < 0 ? Math.max(0, entries.length - TAIL) : held;
  const shown = entries.slice(start, start + WINDOW);
  const hasLater = start + WINDOW < entries.length;

  function slide(by: number): void {
    const all = logOf(store.getState());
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
    waking.current = null;
    keeper.current?.follow();
    keeper.current?.restore();
    setTop(null);
  }

  async function openAtUnread(read: number): Promise<void> {
    const reachesBack = (): boolean => {
      const { replica, older: cursor, stale } = store.getState();
      // After a reconnect, there may be a hole between the stale entries and the fresh ones.
      const { length, 0: oldest } = replica.entries.slice(stale);
      return cursor === null || (oldest?.seq ?? 0) <= read || length > MOST_UNREAD_FETCHED;
    };
    opening.current = "loading";
    try {
      while (!reachesBack()) await loadOlder();
    } catch {
      // Nothing counts as read until the first unread entry can be shown.
      opening.current = "due";
      return;
    }
    const all = logOf(store.getState());
    const index = all.findIndex(({ seq }) => seq > read);
    const first = all[index];
    opening.current = "done";
    if (!first) return;
    const unread = all.slice(index);
    if (unread.length > FEW_ROLLS || unread.some((entry) => groupOf(slots, entry) === "talk"))
      keeper.current?.holdAt(first.id, UNDER_DIVIDER_PX);
    // At once: a scroll or a frame that came before the render would pin the old window instead.
    flushSync(() => {
      setFirstUnread(first.id);
      setTop(all[Math.max(0, index - STEP)]?.id ?? null);
    });
  }

  /** Whatever arrives unseen is opened at again, unless the reader had a place of their own. */
  const reopen = useEffectEvent(() => {
    if (opening.current === "done" && keeper.current?.following) opening.current = "due";
  });

  /** Another scene's log opens as a new one does. */
  const turnTo = useEffectEvent(() => {
    opening.current = "due";
    setFirstUnread(undefined);
    showLatest();
  });

  const settle = useEffectEvent(() => {
    const scroll = keeper.current;
    if (!scroll?.visible || document.hidden) return reopen();
    // From the store, which may be a render ahead.
    const latest = logOf(store.getState()).at(-1)?.seq ?? 0;
    if (opening.current === "due" && mark > 0 && latest > mark) {
      void openAtUnread(mark);
      return;
    }
    if (opening.current === "loading") return;
    opening.current = "done";
    scroll.restore();
    const lastId = scroll.inView().at(-1)?.dataset.entry;
    // One who has seen the log empty is no newcomer to what comes next.
    const seen =
      entries.length === 0 ? store.getState().replica : shown.find(({ id }) => id === lastId);
    if (!waking.current) markRead(seen?.seq ?? 0);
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
    function onVisibility(): void {
      clearTimeout(waking.current ?? undefined);
      waking.current = setTimeout(() => {
        waking.current = null;
        settle();
      }, WAKING_MS);
      settle();
    }
    document.addEventListener("visibilitychange", onVisibility, listening);
    const unsubscribe = store.subscribe(({ replica, frame, view }, before) => {
      if (view.sceneId !== before.view.sceneId && ownScenes(view).length > 1) turnTo();
      const caughtUp = frame === before.frame;
      if (replica.seq !== before.replica.seq && (caughtUp || waking.current)) reopen();
    });
    return () => {
      unsubscribe();
      observer.disconnect();
      listening.abort();
    };
  }, [box, store]);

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

import { useEffect, useState } from "react";
import { useCall, type Call } from "@/client/api/use-call";
import { useLoad } from "@/client/api/use-load";
import { useTable } from "@/client/kit/hooks";
import type { EntryView } from "@/rules/core/protocol";
import { searchPage, type Found, type Search } from "./search";

export interface Results {
  entries: EntryView[] | undefined;
  loading: boolean;
  error: string | undefined;
  reload: () => void;
  /** Absent once everything is shown. */
  more: (Pick<Call, "busy"> & { load: () => void }) | undefined;
}

/** A search's pages. Entries change in place as frames come, but only one's own doing adds any. */
export function useFound(search: Search): Results {
  const { store } = useTable();
  const first = useLoad(JSON.stringify(search), () => searchPage(search));
  const [later, setLater] = useState<Found & { after: Found }>();
  const [revised, setRevised] = useState<ReadonlyMap<string, EntryView>>(new Map());
  const paging = useCall();
  const { data, reload } = first;

  useEffect(
    () =>
      store.subscribe(({ frame, echo }, before) => {
        if (echo !== before.echo && echo?.entries.length) reload();
        if (frame === before.frame || !frame?.revised.length) return;
        setRevised(
          (known) =>
            new Map([...known, ...frame.revised.map((entry) => [entry.id, entry] as const)]),
        );
      }),
    [store, reload],
  );

  const found = later && later.after === data ? later : data;
  async function loadMore(): Promise<void> {
    if (!data || !found) return;
    const page = await searchPage(search, found.next);
    setLater({ after: data, entries: [...found.entries, ...page.entries], next: page.next });
  }

  return {
    entries: found?.entries.map((entry) => revised.get(entry.id) ?? entry),
    loading: first.loading,
    error: first.error ?? paging.error,
    reload,
    more:
      found?.next && !first.loading
        ? { busy: paging.busy, load: () => void paging.run(loadMore) }
        : undefined,
  };
}

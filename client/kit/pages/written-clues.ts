import { api } from "@/client/api/client";
import { type Loaded, useLoad } from "@/client/api/use-load";
import type { Clues } from "@/rules/core/knowledge/clue";
import { digestOf } from "@/rules/core/pages/digest";
import type { Pages } from "@/rules/core/pages/page";
import type { PageClue } from "@/rules/core/pages/page-clues";
import type { View } from "@/rules/core/view";
import { useCampaign, useFromView } from "../hooks";

const stamps = new WeakMap<object, string>();

/** Changes whenever any page does. */
export function pagesStamp(view: View): string {
  const all = view.all<Pages>("page");
  const stamp =
    stamps.get(all) ?? digestOf(all.map(({ path, revision }) => `${revision} ${path}`).join());
  stamps.set(all, stamp);
  return stamp;
}

/** For a GM: every clue that is written on a page. `clueOfPage` finds the record of one. */
export function useWrittenClues(): Loaded<PageClue[]> {
  const campaignId = useCampaign().id;
  const key = useFromView((view) => `${pagesStamp(view)} ${view.all<Clues>("clue").length}`);
  return useLoad(key, () => api.page.clues.query({ campaignId }));
}

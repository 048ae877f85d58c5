import { api } from "@/client/api/client";
import { type Loaded, useLoad } from "@/client/api/use-load";
import type { Pages } from "@/rules/core/pages/page";
import type { HandoutView } from "@/rules/core/prep/handouts";
import { useFromView, useTable, useTableState } from "../hooks";

export interface Text {
  text: string;
  revision: number;
}

export type Fetched = Omit<Loaded<Text>, "loading">;

const MOST_KEPT = 100;
const NOTHING: Text = { text: "", revision: 0 };
/** What this tab has fetched, to show at once, and while it is offline. */
const kept = new Map<string, Text>();

/** Fetches again when `edition` changes or the connection returns. With no id there is no text. */
function useText(
  id: string | undefined,
  edition: unknown,
  load: (id: string) => Promise<Text>,
): Fetched {
  const key = `${useTable().access.campaignId} ${id}`;
  const offline = useTableState(({ link }) => link === "offline");
  const { data, error, loading, reload } = useLoad(
    `${key} ${String(edition)} ${offline}`,
    async () => {
      const text = id === undefined ? NOTHING : await load(id);
      kept.delete(key);
      kept.set(key, text);
      for (const old of [...kept.keys()].slice(0, -MOST_KEPT)) kept.delete(old);
      return text;
    },
  );
  const latest = (loading ? undefined : data) ?? kept.get(key);
  return { data: id === undefined ? NOTHING : latest, error, reload };
}

/** For a GM. The text may be a revision behind while the next is on its way. */
export function usePageText(pageId: string | undefined): Fetched {
  const { campaignId } = useTable().access;
  const revision = useFromView((view) => view.find<Pages>("page", pageId ?? "")?.revision);
  return useText(pageId, revision, (pageId) => api.page.text.query({ campaignId, pageId }));
}

/** As this viewer may have it. A GM's has the secrets in it. */
export function useHandoutText(handout: HandoutView | undefined): Fetched {
  const { access } = useTable();
  return useText(handout?.edition ? handout.id : undefined, handout?.edition, async (handoutId) => {
    const { text } = await api.page.handout.query({ ...access, handoutId });
    return { text, revision: 0 };
  });
}

import { useTranslations } from "next-intl";
import { useSlots, useTableState } from "@/client/kit/hooks";
import type { Pane } from "./panes";
import { useReadMark, useSharedReading } from "@/client/kit/entries/read-mark";
import { logOf } from "@/client/connection/state";
import { useApplicable } from "@/client/kit/slots/parts";
import type { LogProps } from "@/client/kit/slots/slots";
import type { AwaitedPosts } from "@/rules/core/posts/awaited";

const RECENT_ENTRIES = 30;
/** One post in a live evening does not move the columns. */
const LEAST_POSTS = 2;

/** Whether the game goes by post, with no fight, chase or map that needs the middle column. */
function useByPost(): boolean {
  const busy = useApplicable(useSlots().scene, {}).some(
    ({ place, central }) => central || place === "stage",
  );
  const posting = useTableState(
    (state) =>
      state.view.all<AwaitedPosts>("awaited-post").length > 0 ||
      logOf(state)
        .slice(-RECENT_ENTRIES)
        .filter(({ kind }) => kind === "post").length >= LEAST_POSTS,
  );
  return posting && !busy;
}

export function useLogPane(props?: LogProps): Pane {
  const t = useTranslations("log");
  const { Log } = useSlots();
  const [mark] = useReadMark();
  const unread = useTableState((state) => (logOf(state).at(-1)?.seq ?? 0) > mark);
  useSharedReading();
  return {
    id: "log",
    title: t("title"),
    mark: unread && t("new"),
    fixed: true,
    compact: props?.folded,
    middle: useByPost(),
    content: Log && <Log {...props} />,
  };
}

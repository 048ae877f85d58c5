import { useTranslations } from "next-intl";
import { useSlots, useTableState } from "@/client/kit/hooks";
import type { Pane } from "./panes";
import { useReadMark, useSharedReading } from "@/client/kit/entries/read-mark";
import { logOf } from "@/client/connection/state";

export function useLogPane(): Pane {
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
    content: Log && <Log />,
  };
}

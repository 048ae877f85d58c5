import { useTranslations } from "next-intl";
import { useSlots, useTableState } from "@/client/kit/hooks";
import type { Pane } from "./panes";
import { useReadMark, useSharedReading } from "@/client/kit/entries/read-mark";

export function useLogPane(): Pane {
  const t = useTranslations("log");
  const { Log } = useSlots();
  const [mark] = useReadMark();
  const unread = useTableState(({ replica }) => (replica.entries.at(-1)?.seq ?? 0) > mark);
  useSharedReading();
  return {
    id: "log",
    title: t("title"),
    mark: unread && t("new"),
    fixed: true,
    content: Log && <Log />,
  };
}

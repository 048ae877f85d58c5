import { useTranslations } from "next-intl";
import { use, useEffect, useRef, useState } from "react";
import { useStore } from "zustand";
import { useShallow } from "zustand/react/shallow";
import { useErrorText } from "@/client/api/error-text";
import { toast } from "@/client/ui/toast";
import type { View } from "@/rules/core/view";
import type { Viewer } from "@/rules/core/viewer";
import type { AnyCommand } from "@/rules/registry";
import { isCutOff, type Campaign, type TableState } from "@/client/connection/state";
import type { Letter } from "@/client/connection/storage";
import { SendContext, SlotsContext, TableContext } from "./context";
import type { Send, TableHandle } from "@/client/connection/handle";
import type { MergedSlots } from "./slots/merge-slots";

export function useTable(): TableHandle {
  const table = use(TableContext);
  if (!table) throw new Error("This screen must be rendered inside a campaign's layout");
  return table;
}

/** Renders again only when the result changes, compared one level deep. */
export function useTableState<Selected>(select: (state: TableState) => Selected): Selected {
  return useStore(useTable().store, useShallow(select));
}

/** All the records that this seat sees. Renders again when any of them changes. */
export function useView(): View {
  return useTableState((state) => state.view);
}

/** A record, a list of records or a plain value. Build nested objects from `useView` instead. */
export function useFromView<Selected>(select: (view: View) => Selected): Selected {
  return useTableState((state) => select(state.view));
}

export function useViewer(): Viewer {
  return useFromView((view) => view.viewer);
}

export function useCampaign(): Campaign {
  return useTableState((state) => state.campaign);
}

export function useSlots(): MergedSlots {
  return use(SlotsContext);
}

export interface CommandSender {
  /**
   * True once it is committed; false if it was refused or recalled, or if its screen was closed
   * while it waited for the connection. It takes the form's draft with it. Never throws.
   */
  send: (command: AnyCommand, draft?: DraftHandle) => Promise<boolean>;
  busy: boolean;
  /** The last refusal, translated. */
  error: string | undefined;
}

export interface DraftHandle {
  name: string;
  /** The letter that holds the draft, while the server has not answered it. */
  waiting?: Letter | undefined;
}

/** A fast server answers between the two halves of a double tap. */
const LEAST_BUSY_MS = 300;

interface CommandOptions {
  /** The screen shows `error` itself. Otherwise a refusal is shown as a toast. */
  inline?: boolean;
  through?: Send;
}

export function useCommand({ inline, through }: CommandOptions = {}): CommandSender {
  const table = useTable();
  const deliver = through ?? use(SendContext) ?? table.send;
  const t = useTranslations("unsent");
  const errorText = useErrorText();
  const [flying, setFlying] = useState(0);
  const [error, setError] = useState<string>();
  const screen = useRef<"open" | "closed" | "abandoned">("open");

  useEffect(() => {
    screen.current = "open";
    return () => {
      screen.current = isCutOff(table.store.getState()) ? "abandoned" : "closed";
    };
  }, [table]);

  async function send(command: AnyCommand, draft?: DraftHandle): Promise<boolean> {
    if (draft?.waiting) {
      toast(t("waiting"));
      return false;
    }
    setError(undefined);
    setFlying((count) => count + 1);
    const sending = deliver(command, draft?.name);
    const pause = new Promise((resolve) => setTimeout(resolve, LEAST_BUSY_MS));
    void Promise.all([sending, pause]).then(() => setFlying((count) => count - 1));

    const outcome = await sending;
    // What follows a success, such as closing a dialog, must not befall one opened since.
    if (!outcome) return screen.current !== "abandoned";
    if (!outcome.error) return false;
    setError(errorText(outcome.error));
    if (!inline || screen.current !== "open") toast(errorText(outcome.error), "harm");
    return false;
  }

  return { send, busy: flying > 0, error };
}

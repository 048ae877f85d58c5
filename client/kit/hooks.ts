import { use, useRef, useState } from "react";
import { useStore } from "zustand";
import { useShallow } from "zustand/react/shallow";
import { useErrorText } from "@/client/api/error-text";
import { toast } from "@/client/ui/toast";
import type { View } from "@/rules/core/view";
import type { Viewer } from "@/rules/core/viewer";
import type { AnyCommand } from "@/rules/registry";
import type { Campaign, TableState } from "@/client/connection/state";
import { SendContext, SlotsContext, TableContext } from "./context";
import type { TableHandle } from "@/client/connection/handle";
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
  /** True once it is committed, false if it was refused. Offline, it waits. Never throws. */
  send: (command: AnyCommand) => Promise<boolean>;
  busy: boolean;
  /** The last refusal, translated. */
  error: string | undefined;
}

/** A fast server answers between the two halves of a double tap. */
const DOUBLE_TAP_MS = 300;

/** A refusal is shown as a toast, unless `inline` says that the screen shows `error` itself. */
export function useCommand({ inline = false } = {}): CommandSender {
  const table = useTable();
  const deliver = use(SendContext) ?? table.send;
  const errorText = useErrorText();
  const [flying, setFlying] = useState(0);
  const [error, setError] = useState<string>();
  const last = useRef<{ text: string; result: Promise<boolean> }>(null);

  async function attempt(command: AnyCommand): Promise<boolean> {
    setError(undefined);
    const outcome = await deliver(command);
    if (!outcome) return true;
    setError(errorText(outcome.error));
    if (!inline) toast(errorText(outcome.error), "harm");
    return false;
  }

  function send(command: AnyCommand): Promise<boolean> {
    const text = JSON.stringify(command);
    if (last.current?.text === text) return last.current.result;
    const sent = { text, result: attempt(command) };
    last.current = sent;
    setFlying((count) => count + 1);
    const pause = new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP_MS));
    void Promise.all([sent.result, pause]).then(() => {
      if (last.current === sent) last.current = null;
      setFlying((count) => count - 1);
    });
    return sent.result;
  }

  return { send, busy: flying > 0, error };
}

import { createContext } from "react";
import type { StoreApi } from "zustand";
import type { MapPoint, Ping, Sight } from "@/rules/live-protocol";
import type { AnyCommand } from "@/rules/registry";
import type { Outcome } from "@/client/connection/outbox";
import type { TableState } from "@/client/connection/state";
import { mergeSlots } from "./slots/merge-slots";

export type Send = (command: AnyCommand) => Promise<Outcome>;

export interface TableHandle {
  readonly access: Sight;
  readonly store: StoreApi<TableState>;
  /** True in the table view, and for a GM who is looking as a player. */
  readonly readOnly: boolean;
  readonly send: Send;
  readonly loadOlder: () => Promise<void>;
  readonly ping: (ping: MapPoint) => void;
  /** Returns the function that stops listening. */
  readonly onPing: (listener: (ping: Ping) => void) => () => void;
}

export const TableContext = createContext<TableHandle | null>(null);
export const SlotsContext = createContext(mergeSlots());

/** Takes over the commands of the screens inside, as a post does to carry an action. */
export const SendContext = createContext<Send | null>(null);

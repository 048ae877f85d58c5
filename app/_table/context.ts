import { createContext } from "react";
import type { StoreApi } from "zustand";
import type { AnyCommand } from "@/rules/registry";
import type { Outcome } from "./connection/outbox";
import type { Access, Ping, TableState } from "./connection/state";
import { mergeSlots } from "./merge-slots";

export type Send = (command: AnyCommand) => Promise<Outcome>;

export interface TableHandle {
  readonly access: Access;
  readonly store: StoreApi<TableState>;
  readonly send: Send;
  readonly loadOlder: () => Promise<void>;
  readonly ping: (ping: Ping) => void;
  /** Returns the function that stops listening. */
  readonly onPing: (listener: (ping: Ping & { seatId: string }) => void) => () => void;
}

export const TableContext = createContext<TableHandle | null>(null);
export const SlotsContext = createContext(mergeSlots());

/** Takes over the commands of the screens inside, as a post does to carry an action. */
export const SendContext = createContext<Send | null>(null);

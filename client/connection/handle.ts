import type { StoreApi } from "zustand";
import type { MapPoint, Ping, Sight } from "@/rules/live-protocol";
import type { AnyCommand } from "@/rules/registry";
import type { Outcome } from "./outbox";
import type { TableState } from "./state";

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

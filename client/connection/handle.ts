import type { StoreApi } from "zustand";
import type { MapPoint, Ping, Sight } from "@/rules/live-protocol";
import type { AnyCommand } from "@/rules/registry";
import type { Outbox, Outcome } from "./outbox";
import type { TableState } from "./state";
import type { SeatStorage } from "./storage";

/** `draft` names the draft that the command was written in. */
export type Send = (command: AnyCommand, draft?: string) => Promise<Outcome>;

export interface TableHandle {
  readonly access: Sight;
  readonly store: StoreApi<TableState>;
  /** True in the table view, and for a GM who is looking as a player. */
  readonly readOnly: boolean;
  readonly send: Send;
  /** Turns the page's view, its log and its commands to one of the viewer's scenes. */
  readonly look: (sceneId: string) => void;
  readonly storage: SeatStorage;
  readonly recall: Outbox["recall"];
  readonly loadOlder: () => Promise<void>;
  readonly ping: (ping: MapPoint) => void;
  /** Returns the function that stops listening. */
  readonly onPing: (listener: (ping: Ping) => void) => () => void;
}

import { createContext } from "react";
import type { Send, TableHandle } from "@/client/connection/handle";
import { mergeSlots } from "./slots/merge-slots";

export const TableContext = createContext<TableHandle | null>(null);
export const SlotsContext = createContext(mergeSlots([]));

/** Takes over the commands of the screens inside, as a post does to carry an action. */
export const SendContext = createContext<Send | null>(null);

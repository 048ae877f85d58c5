import { chronicleRouter } from "@/server/chronicle/router";
import type { Route } from "@/server/http/route";
import { diceRouter } from "@/server/table/routers/dice";
import { logRouter } from "@/server/table/routers/log";
import { tableRouter } from "@/server/table/routers/table";

export const engineRouters = {
  table: tableRouter,
  log: logRouter,
  dice: diceRouter,
  chronicle: chronicleRouter,
};

export const engineRoutes: readonly Route[] = [];

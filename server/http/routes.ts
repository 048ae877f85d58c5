import { transferRoutes } from "@/server/transfer/routes";
import { engineRoutes } from "@/server/wiring/engine-api";
import { peopleRoutes } from "@/server/wiring/people-api";
import type { Route } from "./route";

export const routes: readonly Route[] = [...peopleRoutes, ...engineRoutes, ...transferRoutes];

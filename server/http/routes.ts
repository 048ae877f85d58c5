import { imageRoutes } from "@/server/images/routes";
import { transferRoutes } from "@/server/transfer/routes";
import type { Route } from "./route";

export const routes: readonly Route[] = [...imageRoutes, ...transferRoutes];

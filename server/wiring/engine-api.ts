import type { Route } from "@/server/http/route";

export const engineRouters = {};

export const engineRoutes: readonly Route[] = [];

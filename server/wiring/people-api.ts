import type { Route } from "@/server/http/route";

export const peopleRouters = {};

export const peopleRoutes: readonly Route[] = [];

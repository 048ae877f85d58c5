import { engineRouters } from "@/server/wiring/engine-api";
import { peopleRouters } from "@/server/wiring/people-api";
import { router } from "./base";

export const appRouter = router({ ...peopleRouters, ...engineRouters });

export type AppRouter = typeof appRouter;

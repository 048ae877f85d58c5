import { rulesRouter } from "@/server/house-rules/router";
import { engineRouters } from "@/server/wiring/engine-api";
import { peopleRouters } from "@/server/wiring/people-api";
import { router } from "./base";

export const appRouter = router({ ...peopleRouters, ...engineRouters, rules: rulesRouter });

export type AppRouter = typeof appRouter;

import { imageRoutes } from "@/server/images/routes";
import { scenarioRoutes } from "@/server/scenario/routes";
import { downloadRoutes } from "@/server/transfer/downloads";
import { transferRoutes } from "@/server/transfer/routes";
import { messagesRoute } from "./messages-route";
import type { Route } from "./route";
import { mapRoutes } from "@/server/maps/routes";

export const routes: readonly Route[] = [
  ...imageRoutes,
  ...mapRoutes,
  ...transferRoutes,
  ...downloadRoutes,
  ...scenarioRoutes,
  messagesRoute,
];

import { createTRPCClient, httpLink } from "@trpc/client";
import type { AppRouter } from "@/app/_server/bridge";

export const api = createTRPCClient<AppRouter>({ links: [httpLink({ url: "/api/trpc" })] });

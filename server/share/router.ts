import { z } from "zod";
import { ownerProcedure, router } from "@/server/trpc/base";
import { TUNNEL_NAMES } from "./tunnels";

export const shareRouter = router({
  status: ownerProcedure.query(({ ctx }) => ctx.services.share.status),

  start: ownerProcedure
    .input(z.object({ name: z.enum(TUNNEL_NAMES) }))
    .mutation(({ ctx, input }) => ctx.services.share.start(input.name)),

  stop: ownerProcedure.mutation(({ ctx }) => ctx.services.share.stop()),
});

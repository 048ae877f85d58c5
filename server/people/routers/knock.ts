import { z } from "zod";
import { campaignInput, plainIdSchema } from "@/server/table/inputs";
import { publicProcedure, router, signedInProcedure } from "@/server/trpc/base";
import { knockStatus, startKnock, takesKnocks, withdrawKnock } from "../knocks";

const claim = { seatId: plainIdSchema.optional(), name: z.string().optional() };

/** The side of the one who knocks. The GM answers with the commands `seat.admit` and `seat.decline`. */
export const knockRouter = router({
  possible: publicProcedure
    .input(campaignInput)
    .query(({ ctx, input }) => takesKnocks(ctx.services, input.campaignId)),

  start: signedInProcedure
    .input(z.union([z.object({ token: z.string(), ...claim }), campaignInput.extend(claim)]))
    .mutation(({ ctx, input }) => startKnock(ctx.services, ctx.account.id, input, input)),

  status: signedInProcedure
    .input(campaignInput)
    .query(({ ctx, input }) => knockStatus(ctx.services, ctx.account.id, input.campaignId)),

  withdraw: signedInProcedure
    .input(campaignInput)
    .mutation(({ ctx, input }) => withdrawKnock(ctx.services, ctx.account.id, input.campaignId)),
});

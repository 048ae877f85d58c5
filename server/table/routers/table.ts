import { randomBytes } from "node:crypto";
import { z } from "zod";
import { templatesFor } from "@/rules/core/characters/template";
import { router, signedInProcedure } from "@/server/trpc/base";
import { campaignInput, keySchema } from "../inputs";
import { gmProcedure, sightProcedure, viewerProcedure } from "../procedures";

export const tableRouter = router({
  command: signedInProcedure
    .input(campaignInput.extend({ key: keySchema, command: z.unknown() }))
    .mutation(({ ctx, input }) =>
      ctx.services.tables.command({ ...input, accountId: ctx.person.id }),
    ),

  snapshot: sightProcedure.query(({ ctx, input }) =>
    ctx.services.tables.snapshot(input.campaignId, ctx.credentials),
  ),

  templates: viewerProcedure.query(({ ctx }) => templatesFor(ctx.table.state, ctx.viewer)),

  viewLink: gmProcedure.query(({ ctx }) => ({ token: ctx.table.viewToken })),

  shareView: gmProcedure.mutation(async ({ ctx }) => {
    const token = randomBytes(18).toString("base64url");
    await ctx.services.tables.amend(ctx.table.id, { viewToken: token });
    return { token };
  }),

  unshareView: gmProcedure.mutation(({ ctx }) =>
    ctx.services.tables.amend(ctx.table.id, { viewToken: null }),
  ),
});

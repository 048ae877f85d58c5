import { z } from "zod";
import { revokeInvite } from "@/db/queries/invites";
import { ROLES } from "@/rules/core/viewer";
import { plainIdSchema } from "@/server/table/inputs";
import { gmProcedure } from "@/server/table/procedures";
import { publicProcedure, router, signedInProcedure } from "@/server/trpc/base";
import { createInvite, listInvites, offerInvites } from "../invites";
import { acceptInvite, previewInvite } from "../joining";

const HOURS_IN_A_YEAR = 365 * 24;

export const inviteRouter = router({
  create: gmProcedure
    .input(
      z.object({
        role: z.enum(ROLES).default("player"),
        needsApproval: z.boolean().default(false),
        expiresInHours: z.number().positive().max(HOURS_IN_A_YEAR).optional(),
        seatId: plainIdSchema.optional(),
      }),
    )
    .mutation(({ ctx, input }) => createInvite(ctx, input)),

  list: gmProcedure.query(({ ctx }) => listInvites(ctx)),

  offer: gmProcedure.mutation(({ ctx }) => offerInvites(ctx)),

  revoke: gmProcedure
    .input(z.object({ inviteId: plainIdSchema }))
    .mutation(({ ctx, input }) =>
      revokeInvite(ctx.services.database.db, ctx.table.id, input.inviteId),
    ),

  preview: publicProcedure
    .input(z.object({ token: z.string() }))
    .query(({ ctx, input }) => previewInvite(ctx.services, input.token, ctx.account?.id ?? null)),

  accept: signedInProcedure
    .input(
      z.object({ token: z.string(), name: z.string().optional(), leave: z.boolean().optional() }),
    )
    .mutation(({ ctx, input }) => acceptInvite(ctx.services, ctx.account, input)),
});

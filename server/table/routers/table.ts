import { templatesFor } from "@/rules/core/characters/template";
import { viewFor } from "@/rules/core/projection/records";
import { waitsIn } from "@/rules/core/waits/waiting";
import { randomToken } from "@/server/auth/tokens";
import type { SharedLink } from "@/server/share/share";
import { router, signedInProcedure, type Context } from "@/server/trpc/base";
import { campaignInput, commandInput, leanInput } from "../inputs";
import type { OpenTable } from "../open-table";
import { gmProcedure, sightProcedure, viewerProcedure } from "../procedures";

function viewLink(
  { services, caller, table }: Context & { table: OpenTable },
  token: string,
): SharedLink {
  return services.share.linkTo(`/view/${table.id}/${token}`, caller.origin);
}

export const tableRouter = router({
  command: signedInProcedure
    .input(campaignInput.extend(commandInput.shape))
    .mutation(({ ctx, input }) =>
      ctx.services.tables.command({ ...input, accountId: ctx.account.id }),
    ),

  snapshot: sightProcedure
    .input(leanInput)
    .query(({ ctx, input }) =>
      ctx.services.tables.snapshot(input.campaignId, ctx.credentials, input.lean),
    ),

  waits: viewerProcedure.query(({ ctx }) => waitsIn(viewFor(ctx.table.state, ctx.viewer))),

  templates: viewerProcedure.query(({ ctx }) => templatesFor(ctx.table.state, ctx.viewer)),

  viewLink: gmProcedure.query(({ ctx }) => {
    const token = ctx.table.viewToken;
    return { token, link: token === null ? null : viewLink(ctx, token) };
  }),

  shareView: gmProcedure.mutation(async ({ ctx }) => {
    const token = randomToken();
    await ctx.services.tables.amend(ctx.table.id, { viewToken: token });
    return { token, link: viewLink(ctx, token) };
  }),

  unshareView: gmProcedure.mutation(({ ctx }) =>
    ctx.services.tables.amend(ctx.table.id, { viewToken: null }),
  ),
});

import { z } from "zod";
import { refuse } from "@/rules/core/refusal";
import { localeSchema } from "@/rules/core/schemas";
import { RULESET_IDS, RULESETS } from "@/rules/registry";
import { createFromPrep } from "@/server/reuse/prep";
import { gmAt } from "@/server/table/access";
import { campaignInput } from "@/server/table/inputs";
import { gmProcedure } from "@/server/table/procedures";
import { publicProcedure, router, signedInProcedure } from "@/server/trpc/base";
import { listCampaigns } from "../campaign-list";
import { createDemo } from "../demo";
import { cleanName } from "../fields";
import { mayCreateCampaigns } from "../registration";

const founderProcedure = signedInProcedure.use(({ ctx, next }) => {
  if (!mayCreateCampaigns(ctx.services.config, ctx.account))
    refuse("cannot-create", {}, "forbidden");
  return next({ ctx: { founder: { accountId: ctx.account.id, name: ctx.account.name } } });
});

export const campaignRouter = router({
  rulesets: publicProcedure.query(() => RULESET_IDS.map((id) => ({ id, name: RULESETS[id].name }))),

  list: signedInProcedure.query(({ ctx }) => listCampaigns(ctx.services, ctx.account.id)),

  create: founderProcedure
    .input(z.object({ name: z.string(), ruleset: z.enum(RULESET_IDS) }))
    .mutation(async ({ ctx: { services, founder }, input: { name, ruleset } }) => {
      const { id } = await services.tables.create({ name: cleanName(name), ruleset, founder });
      return { id };
    }),

  createDemo: founderProcedure
    .input(z.object({ ruleset: z.enum(RULESET_IDS), locale: localeSchema.default("en") }))
    .mutation(({ ctx: { services, founder }, input: { ruleset, locale } }) =>
      createDemo(services, { ruleset, founder }, locale),
    ),

  createFromPrep: founderProcedure
    .input(campaignInput.extend({ name: z.string() }))
    .mutation(async ({ ctx: { services, founder }, input: { campaignId, name } }) => {
      const table = await services.tables.read(campaignId);
      gmAt(table, founder.accountId);
      return createFromPrep(services, table, { name: cleanName(name), founder });
    }),

  rename: gmProcedure.input(z.object({ name: z.string() })).mutation(async ({ ctx, input }) => {
    await ctx.services.tables.amend(ctx.table.id, { name: cleanName(input.name) });
  }),

  archive: gmProcedure
    .input(z.object({ archived: z.boolean().default(true) }))
    .mutation(async ({ ctx, input: { archived } }) => {
      await ctx.services.tables.amend(ctx.table.id, { archived });
    }),

  delete: gmProcedure.mutation(async ({ ctx }) => {
    await ctx.services.tables.remove(ctx.table.id);
  }),
});

import { publicProcedure, signedInProcedure } from "@/server/trpc/base";
import { gmAt, seatAt, shut, viewerAt, type Credentials } from "./access";
import { campaignInput, sightInput } from "./inputs";

const seatProcedure = signedInProcedure.input(campaignInput).use(async ({ ctx, input, next }) => {
  const table = await ctx.services.tables.read(input.campaignId);
  return next({ ctx: { table, seat: seatAt(table, ctx.account.id) } });
});

export const gmProcedure = seatProcedure.use(({ ctx, next }) =>
  next({ ctx: { seat: gmAt(ctx.table, ctx.account.id) } }),
);

/** For a seat, a GM looking as one, or the table view. It has not yet looked at the table. */
export const sightProcedure = publicProcedure.input(sightInput).use(({ ctx, input, next }) => {
  const { as, viewToken } = input;
  if (ctx.account === null && viewToken === undefined) shut("signed-out");
  const credentials: Credentials = { accountId: ctx.account?.id, as, viewToken };
  return next({ ctx: { credentials } });
});

/** As `sightProcedure`, with the table and the viewer to project it for. */
export const viewerProcedure = sightProcedure.use(async ({ ctx, input, next }) => {
  const table = await ctx.services.tables.read(input.campaignId);
  return next({ ctx: { table, viewer: viewerAt(table, ctx.credentials) } });
});

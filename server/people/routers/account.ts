import { z } from "zod";
import { hasOwner, updateAccount } from "@/db/queries/accounts";
import { deleteTokensFor } from "@/db/queries/sign-in-tokens";
import { issueToken } from "@/server/auth/tokens";
import { ownerProcedure, publicProcedure, router, signedInProcedure } from "@/server/trpc/base";
import { linkTelegramProcedure } from "../../notices/router";
import { closeAccount } from "../account-closing";
import { addPassword, changePassword, signOutEverywhere } from "../credentials";
import { cleanName } from "../fields";
import { mayCreateCampaigns, offeredRank, promote, register } from "../registration";
import { deviceLinkAccount } from "../sign-in";

const credentials = z.object({ login: z.string(), password: z.string() });
const withToken = z.object({ token: z.string() });
const staying = z.object({ stay: z.boolean().default(false) });

export const accountRouter = router({
  me: publicProcedure.query(({ ctx: { account, services } }) => {
    if (!account) return null;
    const { id, name, login, rank } = account;
    return { id, name, login, rank, mayCreate: mayCreateCampaigns(services.config, account) };
  }),

  signup: publicProcedure.query(async ({ ctx: { services } }) => ({
    open: services.config.signup === "open",
    ownerAwaited: !(await hasOwner(services.database.db)),
  })),

  previewRegistration: publicProcedure
    .input(withToken.partial())
    .query(async ({ ctx, input }) => ({ rank: await offeredRank(ctx.services, input.token) })),

  register: publicProcedure
    .input(credentials.extend({ name: z.string(), token: z.string().nullish() }))
    .mutation(async ({ ctx, input }) => ({
      id: (await register(ctx.services, { ...input, token: input.token ?? undefined })).id,
    })),

  promote: signedInProcedure
    .input(withToken)
    .mutation(({ ctx, input }) => promote(ctx.services, ctx.account, input.token)),

  rename: signedInProcedure
    .input(z.object({ name: z.string() }))
    .mutation(async ({ ctx: { services, account }, input }) => {
      await updateAccount(services.database.db, account.id, { name: cleanName(input.name) });
      await services.sessions.changed(account.id);
    }),

  addPassword: signedInProcedure
    .input(credentials)
    .mutation(({ ctx, input }) => addPassword(ctx.services, ctx.account, input)),

  changePassword: signedInProcedure
    .input(staying.extend({ current: z.string(), password: z.string() }))
    .mutation(({ ctx, input }) =>
      changePassword(ctx.services, ctx.account, input, ctx.caller.address),
    ),

  signOutEverywhere: signedInProcedure
    .input(staying.prefault({}))
    .mutation(({ ctx, input }) => signOutEverywhere(ctx.services, ctx.account, input)),

  linkDevice: signedInProcedure.mutation(async ({ ctx: { services, account, caller } }) => {
    const issued = await issueToken(services.database.db, "device", account.id);
    return { ...issued, ...services.share.linkTo(`/device/${issued.token}`, caller.origin) };
  }),

  linkTelegram: linkTelegramProcedure,

  previewDevice: publicProcedure.input(withToken).query(async ({ ctx, input }) => {
    const { id, name } = await deviceLinkAccount(ctx.services.database.db, input.token);
    return { name, signedIn: id === ctx.account?.id };
  }),

  inviteGm: ownerProcedure.mutation(async ({ ctx: { services, account, caller } }) => {
    const issued = await issueToken(services.database.db, "gm", account.id);
    return { ...issued, ...services.share.linkTo(`/register/${issued.token}`, caller.origin) };
  }),

  revokeGmInvites: ownerProcedure.mutation(({ ctx }) =>
    deleteTokensFor(ctx.services.database.db, "gm"),
  ),

  delete: signedInProcedure
    .input(z.object({ password: z.string().optional() }))
    .mutation(async ({ ctx: { services, account, caller }, input }) => {
      if (account.login !== null) {
        await services.signIn.withPassword(account.login, input.password ?? "", caller.address);
      }
      await closeAccount(services, account);
    }),
});

import { initTRPC, TRPCError } from "@trpc/server";
import { Refusal } from "@/rules/core/refusal";
import type { Account } from "@/server/auth/account";
import { classify, inEnglish, type RefusalData } from "@/server/failure";
import type { Caller } from "@/server/http/caller";
import { Messages } from "@/server/messages";
import type { Services } from "@/server/services";

export interface Context {
  readonly services: Services;
  readonly account: Account | null;
  readonly caller: Caller;
}

// A request can fail before it has a context, so the formatter cannot take these from one.
const messages = new Messages();

const t = initTRPC.context<Context>().create({
  isDev: false,
  errorFormatter({ shape, error }) {
    const { code, params } = classify(error);
    const refusal: RefusalData = { code, params };
    return { ...shape, message: inEnglish(messages, refusal), data: { ...shape.data, refusal } };
  },
});

export const { router, createCallerFactory } = t;

/** Gives a thrown value the HTTP status that it deserves. */
export function toTrpcError(error: unknown): TRPCError {
  const { status } = classify(error);
  if (!(error instanceof TRPCError)) return new TRPCError({ code: status, cause: error });
  return error.code === status ? error : new TRPCError({ code: status, cause: error.cause });
}

export const publicProcedure = t.procedure.use(async ({ next }) => {
  const result = await next();
  if (!result.ok) throw toTrpcError(result.error);
  return result;
});

export const signedInProcedure = publicProcedure.use(({ ctx, next }) => {
  if (ctx.account === null) throw new Refusal("sign-in-required", {}, "unauthenticated");
  return next({ ctx: { account: ctx.account } });
});

export const ownerProcedure = signedInProcedure.use(({ ctx, next }) => {
  if (ctx.account.rank !== "owner") throw new Refusal("owner-only", {}, "forbidden");
  return next();
});

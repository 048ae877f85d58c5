import { z } from "zod";
import { idSchema } from "@/rules/core/schemas";
import { router } from "@/server/trpc/base";
import { logPage, PAGE } from "../log";
import { viewerProcedure } from "../procedures";

/** A larger limit is cut down rather than refused: `next` leads on to the rest. */
const limit = z
  .int()
  .min(1)
  .default(PAGE.usual)
  .transform((wanted) => Math.min(wanted, PAGE.most));

export const logRouter = router({
  page: viewerProcedure
    .input(z.object({ before: idSchema.nullish(), limit }))
    .query(({ ctx, input }) => logPage(ctx.services.database, ctx.table, ctx.viewer, input)),
});

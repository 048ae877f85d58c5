import { z } from "zod";
import { ruleForms } from "@/rules/core/house-rules/forms";
import { rowUses } from "@/rules/core/house-rules/row-uses";
import { idSchema } from "@/rules/core/schemas";
import { gmProcedure, viewerProcedure } from "@/server/table/procedures";
import { router } from "@/server/trpc/base";

export const rulesRouter = router({
  /** The columns, bounds and defaults of the tables and settings. Their values are records. */
  forms: viewerProcedure.query(({ ctx }) => ruleForms(ctx.table.state.ruleset, ctx.viewer)),
  /** Who would lose what, if rows of a table were removed. */
  uses: gmProcedure
    .input(z.object({ table: idSchema }))
    .query(({ ctx, input }) => rowUses(ctx.table.state, input.table)),
});

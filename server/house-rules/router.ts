import { ruleForms } from "@/rules/core/house-rules/forms";
import { viewerProcedure } from "@/server/table/procedures";
import { router } from "@/server/trpc/base";

export const rulesRouter = router({
  /** The columns, bounds and defaults of the tables and settings. Their values are records. */
  forms: viewerProcedure.query(({ ctx }) => ruleForms(ctx.table.state.ruleset, ctx.viewer)),
});

import { z } from "zod";
import { pages } from "@/rules/core/pages/page";
import type { Handouts } from "@/rules/core/prep/handouts";
import { viewFor } from "@/rules/core/projection/records";
import { refuse } from "@/rules/core/refusal";
import { idSchema, lineSchema } from "@/rules/core/schemas";
import { gmProcedure, viewerProcedure } from "@/server/table/procedures";
import { router } from "@/server/trpc/base";
import { backlinksOf, writtenClues } from "./reading";
import { searchPages } from "./search";

const pageProcedure = gmProcedure.input(z.object({ pageId: idSchema }));

export const pageRouter = router({
  text: pageProcedure.query(({ ctx, input }) => {
    const { text, revision } = ctx.table.state.get(pages, input.pageId);
    return { text, revision };
  }),

  backlinks: pageProcedure.query(({ ctx, input }) => backlinksOf(ctx.table.state, input.pageId)),

  clues: gmProcedure.query(({ ctx }) => writtenClues(ctx.table.state)),

  search: gmProcedure
    .input(z.object({ query: lineSchema }))
    .query(({ ctx, input }) => searchPages(ctx.table.state, input.query)),

  /** A handout's text, as this viewer may have it. One that is hidden is as one that is gone. */
  handout: viewerProcedure.input(z.object({ handoutId: idSchema })).query(({ ctx, input }) => {
    const view = viewFor(ctx.table.state, ctx.viewer);
    const { text, edition } =
      view.find<Handouts>("handout", input.handoutId) ?? refuse("gone", {}, "missing");
    return { text, edition };
  }),
});

import { z } from "zod";
import { idSchema, lineSchema } from "@/rules/core/schemas";
import { previously } from "@/rules/core/story/previously";
import { eveningStory } from "@/rules/core/story/recap";
import { NOBODY } from "@/rules/core/viewer";
import { PAGE } from "@/server/table/log";
import { gmProcedure, viewerProcedure } from "@/server/table/procedures";
import { router } from "@/server/trpc/base";
import { countFaces } from "./faces";
import { search } from "./search";

/** Commit numbers, both included, such as an evening's. */
const range = z.object({ from: z.int().min(0).optional(), to: z.int().min(0).optional() });

const searchInput = range.extend({
  query: lineSchema.default(""),
  kinds: z.array(idSchema).max(100).optional(),
  pinned: z.boolean().optional(),
  sceneId: idSchema.optional(),
  /** Only what the whole table sees, and as it sees it: the stuff of a recap. */
  open: z.boolean().optional(),
  order: z.enum(["newest", "oldest"]).default("newest"),
  past: idSchema.nullish(),
  limit: z.int().min(1).max(PAGE.most).default(PAGE.usual),
});

export const chronicleRouter = router({
  search: viewerProcedure.input(searchInput).query(({ ctx, input }) => {
    const { table, services } = ctx;
    const { open, kinds, ...rest } = input;
    return search(
      { database: services.database, table, viewer: open ? NOBODY : ctx.viewer },
      services.messages,
      {
        ...rest,
        kinds: kinds?.filter((kind) => table.state.ruleset.entries.has(kind)),
      },
    );
  }),

  previously: viewerProcedure
    .input(z.object({ characterId: idSchema }))
    .query(({ ctx, input }) =>
      previously(ctx.table.state, ctx.viewer, input.characterId, Date.now()),
    ),

  /** What a recap is drafted from. */
  story: gmProcedure
    .input(z.object({ eveningId: idSchema }))
    .query(({ ctx, input }) => eveningStory(ctx.table.state, input.eveningId)),

  dice: viewerProcedure
    .input(range)
    .query(({ ctx: { services, table, viewer }, input: { from, to } }) =>
      countFaces({ database: services.database, table, viewer }, { from, to }),
    ),
});

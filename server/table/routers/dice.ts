import { z } from "zod";
import { previewExpression } from "@/rules/dice/notation/preview";
import { publicProcedure, router } from "@/server/trpc/base";

export const diceRouter = router({
  preview: publicProcedure
    .input(z.object({ expression: z.string() }))
    .query(({ input }) => previewExpression(input.expression)),
});

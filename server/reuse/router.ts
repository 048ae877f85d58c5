import { z } from "zod";
import { copyImages, listImages } from "@/db/queries/images";
import { refuse } from "@/rules/core/refusal";
import { imagesOf, parcelsOf } from "@/rules/core/reuse/borrowing";
import { MOST_BORROWED } from "@/rules/core/reuse/limits";
import { ownNpcs } from "@/rules/core/reuse/npcs";
import { idSchema } from "@/rules/core/schemas";
import { checkRoom } from "@/server/images/storage";
import { gmAt, openToGm } from "@/server/table/access";
import { plainIdSchema } from "@/server/table/inputs";
import { gmProcedure } from "@/server/table/procedures";
import { router } from "@/server/trpc/base";

export const npcRouter = router({
  /** Those who can be copied out of this campaign. */
  list: gmProcedure.query(({ ctx }) =>
    ownNpcs(ctx.table.state)
      .map(({ id, name, stance }) => ({ id, name, stance }))
      .sort((a, b) => a.name.localeCompare(b.name, "ru")),
  ),

  copy: gmProcedure
    .input(
      z.object({
        fromId: plainIdSchema,
        characterIds: z.array(idSchema).min(1).max(MOST_BORROWED),
      }),
    )
    .mutation(async ({ ctx: { services, account, table }, input: { fromId, characterIds } }) => {
      const { db } = services.database;
      const from = await services.tables.read(fromId);
      gmAt(from, account.id);
      if (from.ruleset !== openToGm(table, account.id).ruleset) refuse("npc-other-game");
      const npcs = parcelsOf(from.state, characterIds);

      const shown = new Set(npcs.flatMap(imagesOf));
      const images = (await listImages(db, fromId)).filter(({ id }) => shown.has(id));
      if (images.length > 0) checkRoom([...(await listImages(db, table.id)), ...images]);
      const imageIds = images.map(({ id }) => id);
      await copyImages(db, { from: fromId, to: table.id }, imageIds);
      await services.tables.serve(table.id, (latest) => {
        openToGm(latest, account.id);
        return { type: "npc.borrow", npcs };
      });
    }),
});

import { z } from "zod";
import { refuse } from "@/rules/core/refusal";
import { seatOfAccount, seats } from "@/rules/core/seats/seat";
import { ROLES } from "@/rules/core/viewer";
import type { AnyCommand } from "@/rules/registry";
import type { Account } from "@/server/auth/account";
import type { Services } from "@/server/services";
import { gmAt } from "@/server/table/access";
import { plainIdSchema } from "@/server/table/inputs";
import { gmProcedure } from "@/server/table/procedures";
import type { OpenTable } from "@/server/table/open-table";
import { router, signedInProcedure } from "@/server/trpc/base";

const aboutSeat = gmProcedure.input(z.object({ seatId: plainIdSchema }));

/** The role is checked again in the campaign's queue: two GMs may be removing each other. */
async function asGm(
  { services, account, table }: { services: Services; account: Account; table: OpenTable },
  command: AnyCommand,
): Promise<void> {
  await services.tables.serve(table.id, (latest) => {
    gmAt(latest, account.id);
    return command;
  });
}

export const seatRouter = router({
  approve: aboutSeat.mutation(({ ctx, input: { seatId } }) =>
    asGm(ctx, { type: "seat.approve", seatId }),
  ),

  /** The table view needs no seat, so its link ends too, unless the GM says to keep it. */
  remove: aboutSeat
    .input(z.object({ keepView: z.boolean().default(false) }))
    .mutation(async ({ ctx, input: { seatId, keepView } }) => {
      const { table, services } = ctx;
      const wasIn = table.state.find(seats, seatId)?.status === "active";
      await asGm(ctx, { type: "seat.remove", seatId });
      if (wasIn && !keepView && table.viewToken !== null) {
        await services.tables.amend(table.id, { viewToken: null });
      }
    }),

  setRole: aboutSeat
    .input(z.object({ role: z.enum(ROLES) }))
    .mutation(({ ctx, input: { seatId, role } }) =>
      asGm(ctx, { type: "seat.update", seatId, role }),
    ),

  /** Unlike the command, it serves a seat that awaits approval, and an archived campaign. */
  leave: signedInProcedure
    .input(z.object({ campaignId: plainIdSchema }))
    .mutation(async ({ ctx, input }) => {
      await ctx.services.tables.serve(input.campaignId, ({ state }) => {
        const seat = seatOfAccount(state, ctx.account.id);
        if (!seat || seat.status === "removed") refuse("no-such-seat", {}, "forbidden");
        return { type: "seat.remove", seatId: seat.id };
      });
    }),
});

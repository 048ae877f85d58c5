import { z } from "zod";
import { isFoe } from "@/rules/core/characters/stance";
import { defineCommand } from "@/rules/core/command";
import { defineStandingOrder, withdrawStandingOrder } from "@/rules/core/prompts/standing-orders";
import { defineSingleton } from "@/rules/core/records/kind";
import { characters } from "../characters/sheet";
import { actionCountSchema } from "../rounds/actions";

const orderSchema = z.strictObject({
  /** "best" is a block where that has more dice than a dodge. */
  defence: z.enum(["ask", "best", "dodge", "none"]),
  /** Declared with the defence, if it is the round's first action. */
  actions: actionCountSchema.default(2),
  /** Never defend with the last action of a turn that is still to come. */
  keep: z.boolean().optional(),
});
export type StandingDefence = z.infer<typeof orderSchema>;

export const standingDefence = defineStandingOrder("defence", orderSchema);

/** How a foe with no order of its own defends. Null until the GM says. */
export const foesDefence = defineSingleton({
  kind: "foes-defence",
  schema: z.object({ order: orderSchema.nullable() }),
  initial: { order: null },
  view: ({ order }, { viewer }) => (viewer.role === "gm" ? { order } : null),
});
export type FoesDefence = typeof foesDefence;

/** One defence order for all foes with no player: those in play drop their own, and later ones follow it. */
export const orderFoes = defineCommand({
  type: "foes.defend",
  who: "gm",
  input: orderSchema.shape,
  run(tx, { defence, actions, keep = false }) {
    tx.set(foesDefence, { order: { defence, actions, keep } });
    for (const foe of tx.everywhere.all(characters).filter(isFoe)) {
      if (foe.seatId === null && foe.status === "active")
        withdrawStandingOrder(tx, standingDefence, foe.id);
    }
  },
});

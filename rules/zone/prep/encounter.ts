import { z } from "zod";
import { runCommand } from "@/rules/core/command";
import { defineEncounterKind } from "@/rules/core/prep/encounter-kind";
import { refuse } from "@/rules/core/refusal";
import { livingIn } from "../characters/cast";
import { currentFight, sideSchema } from "../fight/fight";
import { FARTHEST_FOES } from "./distance";

/** The foes against the party; if a fight is on, they join it. */
export const fightEncounter = defineEncounterKind({
  kind: "fight",
  setup: z.strictObject({
    ambushBy: sideSchema.optional(),
    spot: z.boolean().default(true),
    /** How far from the party the foes' tokens are put. No rule reads it. */
    metres: z.number().min(0).max(FARTHEST_FOES).optional(),
  }),
  start(tx, foes, { ambushBy, spot }) {
    if (currentFight(tx)) {
      runCommand(tx, { type: "fight.add", characterIds: foes, side: "foes" });
      return;
    }
    const party = livingIn(tx.view).flatMap(({ id, npc }) => (npc ? [] : id));
    if (party.length === 0) refuse("encounter-no-party");
    runCommand(tx, {
      type: "fight.start",
      party,
      foes,
      ambush: ambushBy && { by: ambushBy, spot },
    });
  },
});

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
  start(tx, { foeIds: foes, friendIds, partyIds }, { ambushBy, spot }) {
    if (currentFight(tx)) {
      for (const [side, characterIds] of Object.entries({ party: friendIds, foes })) {
        if (characterIds.length > 0) runCommand(tx, { type: "fight.add", characterIds, side });
      }
      return;
    }
    if (foes.length === 0) refuse("encounter-no-foes");
    const party = livingIn(tx.view).flatMap(({ id }) => (partyIds.includes(id) ? id : []));
    if (party.length === 0) refuse("encounter-no-party");
    runCommand(tx, {
      type: "fight.start",
      party,
      foes,
      ambush: ambushBy && { by: ambushBy, spot },
    });
  },
});

import { z } from "zod";
import { defineEncounterKind } from "@/rules/core/prep/encounter-kind";
import { groundShape, setGround } from "../positions/placing";
import { figuresIn } from "../characters/figures";
import { fight } from "./fight";
import { joinFight, startFight } from "./muster";

const setupSchema = z.object({
  ...groundShape,
  ambush: z.enum(["none", "foes", "party"]).default("none"),
});
export type FightSetup = z.infer<typeof setupSchema>;

/** The foes against the party. If a fight is on they join it, and its ground stays as it is. */
export const fightEncounter = defineEncounterKind({
  kind: "fight",
  setup: setupSchema,
  start(tx, foeIds, { ambush, metres, cover }) {
    const foes = foeIds.map((characterId) => ({ characterId, ambush: ambush === "foes" }));
    if (tx.one(fight).round > 0) {
      joinFight(tx, foes);
      return;
    }
    const party = figuresIn(tx.view)
      .filter(({ npc, outward }) => !npc && outward.life !== "dead")
      .map(({ id }) => ({ characterId: id, ambush: ambush === "party" }));
    setGround(tx, { metres, cover });
    startFight(tx, [...party, ...foes]);
  },
});

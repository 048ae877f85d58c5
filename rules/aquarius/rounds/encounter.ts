import { z } from "zod";
import { defineEncounterKind } from "@/rules/core/prep/encounter-kind";
import { refuse } from "@/rules/core/refusal";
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
  start(tx, { foeIds, friendIds, partyIds }, { ambush, metres, cover }) {
    const foes = foeIds.map((characterId) => ({ characterId, ambush: ambush === "foes" }));
    const party = figuresIn(tx.view)
      .filter(({ id, outward }) => partyIds.includes(id) && outward.life !== "dead")
      .map(({ id }) => ({ characterId: id, ambush: ambush === "party" }));
    if (tx.one(fight).round > 0) {
      const joining = [
        ...party.filter(({ characterId }) => friendIds.includes(characterId)),
        ...foes,
      ];
      if (joining.length > 0) joinFight(tx, joining);
      return;
    }
    if (foes.length === 0) refuse("encounter-no-foes");
    setGround(tx, { metres, cover });
    startFight(tx, [...party, ...foes]);
  },
});

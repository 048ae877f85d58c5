import { z } from "zod";
import { targetCharacter } from "@/rules/core/characters/access";
import { audienceFor } from "@/rules/core/characters/actor";
import { defineAction } from "@/rules/core/command";
import { phrase } from "@/rules/core/phrase";
import { ask, promptsOf } from "@/rules/core/prompts/ask";
import { definePrompt } from "@/rules/core/prompts/kind";
import { defineSequel, next } from "@/rules/core/prompts/sequel";
import { refuse } from "@/rules/core/refusal";
import { idSchema, localizedSchema } from "@/rules/core/schemas";
import { figureIn } from "../characters/cast";
import { ruleOpenly } from "../characters/ruling";
import { characters } from "../characters/sheet";
import { type CheckResult, rollCheck } from "../checks/roll";
import { takeSpecialAction } from "../fight/tokens";
import { brokenThings } from "./broken";

const jobSchema = z.object({
  mender: z.string(),
  ownerId: idSchema,
  thingId: idSchema,
  thing: localizedSchema,
});

export const repairPrompt = definePrompt({
  kind: "repair",
  data: jobSchema,
  answer: z.enum(["mend", "nothing"]),
  view: ({ mender, thing }) => ({ mender, thing }),
  fallback: () => "mend" as const,
  resolve(tx, { ownerId, thingId, thing }, answer) {
    if (answer === "nothing") return;
    const owner = tx.update(characters, ownerId, ({ sheet }) => {
      for (const each of [...sheet.weapons, ...sheet.items]) each.broken &&= each.id !== thingId;
    });
    ruleOpenly(tx, owner, phrase("thing-state", { name: owner.name, thing, broken: "false" }));
  },
});
export type RepairPrompt = typeof repairPrompt;

export const repaired = defineSequel({
  kind: "repair",
  data: jobSchema,
  run(tx, data, { success }: CheckResult) {
    if (!success || !tx.find(characters, data.ownerId)) return;
    ask(tx, repairPrompt, { characterId: data.ownerId, forGm: true, data });
  },
});

export const repairThing = defineAction({
  type: "gear.repair",
  who: "player",
  input: { characterId: idSchema, ownerId: idSchema, thingId: idSchema },
  run(tx, { characterId, ownerId, thingId }) {
    const mender = takeSpecialAction(tx, characterId);
    const owner = targetCharacter(tx, characters, ownerId);
    const view = tx.seenBy(tx.sender);
    const thing = brokenThings(view, figureIn(view, ownerId)).find(
      ({ id }) => id === thingId,
    )?.name;
    if (!thing) refuse("nothing-to-repair", {}, "missing");
    if (
      promptsOf(tx, repairPrompt).some(
        ({ data }) => data.ownerId === ownerId && data.thingId === thingId,
      )
    ) {
      refuse("awaiting-gm", {}, "conflict");
    }
    const purpose = phrase("repairing", { thing });
    rollCheck(tx, mender, {
      test: "repair",
      purpose,
      audience: audienceFor(...(ownerId === characterId ? [mender] : [mender, owner])),
      then: next(repaired, { mender: mender.name, ownerId, thingId, thing }),
    });
    return purpose;
  },
});

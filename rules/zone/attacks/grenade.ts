import { z } from "zod";
import { audienceFor } from "@/rules/core/characters/actor";
import { defineAction } from "@/rules/core/command";
import { announce } from "@/rules/core/entries/notice";
import { phrase } from "@/rules/core/phrase";
import { ask } from "@/rules/core/prompts/ask";
import { definePrompt } from "@/rules/core/prompts/kind";
import { refuse } from "@/rules/core/refusal";
import { idSchema } from "@/rules/core/schemas";
import { person } from "@/rules/core/things/holder";
import { beforePlay } from "@/rules/core/things/prepared";
import { characters } from "../characters/sheet";
import { checkCards } from "../checks/card";
import { targetFor, usualTarget } from "../checks/odds";
import { modifierSchema, targetSchema } from "../checks/request";
import { openCheck, settle } from "../checks/roll";
import { moveOn } from "../fight/rounds";
import { MOST_FIGHTERS } from "../fight/start";
import { endTurnIfSpent, readyCharacter, spend } from "../fight/tokens";
import { offerInjury } from "../wounds/injury";
import { fighterNamed } from "./attack";

const victimsSchema = z.array(idSchema).max(MOST_FIGHTERS);

/** The die is already on the table; the GM names its target, and who is caught in the blast. */
export const blastPrompt = definePrompt({
  kind: "blast",
  data: z.object({
    entryId: idSchema,
    characterId: idSchema,
    total: z.number(),
    aimedIds: victimsSchema,
  }),
  answer: z.object({ target: targetSchema, victimIds: victimsSchema }),
  view: ({ total, aimedIds }) => ({ total, aimedIds }),
  fallback(tx, { characterId, total, aimedIds }) {
    const landed = total >= targetFor(tx.view, tx.get(characters, characterId).sheet, "grenade");
    return { target: usualTarget(tx.view, "grenade"), victimIds: landed ? aimedIds : [] };
  },
  resolve(tx, { entryId, characterId }, { target, victimIds }) {
    const thrower = tx.get(characters, characterId);
    tx.revise(checkCards, entryId, (card) => {
      card.target = targetFor(tx.view, thrower.sheet, "grenade", target);
    });
    settle(tx, entryId);
    for (const victim of [...new Set(victimIds)].flatMap((id) => tx.find(characters, id) ?? [])) {
      if (victim.status !== "active") refuse("not-in-play", { name: victim.name });
      announce(tx, phrase("caught-in-blast", { name: victim.name }), {
        tone: "harm",
        audience: audienceFor(victim),
      });
      offerInjury(tx, { characterId: victim.id, attacker: thrower.name, hits: 1, criticals: 0 });
    }
  },
  cancel(tx, { entryId }) {
    tx.revise(checkCards, entryId, (card) => {
      card.outcome = "none";
      card.target = null;
    });
  },
});
export type BlastPrompt = typeof blastPrompt;

export const throwGrenade = defineAction({
  type: "grenade.throw",
  who: "player",
  input: {
    characterId: idSchema,
    turnId: idSchema,
    aimedIds: victimsSchema.default([]),
    modifier: modifierSchema,
  },
  run(tx, { characterId, turnId, aimedIds, modifier }) {
    const thrower = readyCharacter(tx, characterId);
    spend(tx, thrower, "attack", turnId);
    if (thrower.sheet.grenades === 0) refuse("no-grenades", { name: thrower.name }, "conflict");
    for (const id of aimedIds) fighterNamed(tx, id);
    beforePlay(tx, person(thrower));
    tx.update(characters, characterId, ({ sheet }) => {
      sheet.grenades -= 1;
    });
    const entryId = openCheck(tx, thrower, {
      test: "grenade",
      modifier,
      purpose: phrase("throwing-grenade"),
    });
    const { total } = tx.entry(checkCards, entryId).data.roll;
    ask(tx, blastPrompt, {
      characterId,
      forGm: true,
      data: { entryId, characterId, total, aimedIds },
    });
    endTurnIfSpent(tx, characterId);
    moveOn(tx);
    return phrase("grenade-thrown", { name: thrower.name });
  },
});

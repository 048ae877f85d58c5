import { z } from "zod";
import { audienceFor, privateTo } from "@/rules/core/characters/actor";
import { defineAction } from "@/rules/core/command";
import { announce } from "@/rules/core/entries/notice";
import { phrase } from "@/rules/core/phrase";
import { defineSequel, next } from "@/rules/core/prompts/sequel";
import { refuse } from "@/rules/core/refusal";
import { idSchema, localizedSchema } from "@/rules/core/schemas";
import type { Transaction } from "@/rules/core/transaction";
import { characters } from "../characters/sheet";
import { addLine, openCard } from "../checks/card";
import type { CheckResult } from "../checks/outcome";
import { requirePool } from "../checks/pool";
import { rollCheck } from "../checks/roll";
import { declarationShape, readyCharacter, spendAction } from "../rounds/actions";
import { endTurnIfSpent } from "../rounds/turns";
import { disharmonyOf, isSpoilt, nextElement } from "./disharmony";
import { ownRite, withdrawRequest } from "./elements";
import { isOpen, rites } from "./rite";
import { ritualIn } from "./ritual-list";

export const beginRitual = defineAction({
  type: "ritual.start",
  who: "player",
  input: { characterId: idSchema, ritualId: idSchema },
  run(tx, { characterId, ritualId }) {
    const leader = readyCharacter(tx, characterId);
    const ritual = ritualIn(tx.seenBy(tx.sender), ritualId);
    const params = { name: leader.name, ritual: ritual.name };
    if (!leader.sheet.rituals.includes(ritualId)) refuse("ritual-not-learnt", params);
    requirePool(tx.view, leader, { skill: "magic" });
    if (tx.all(rites).some((rite) => rite.leaderId === leader.id && rite.ritual.id === ritualId)) {
      refuse("ritual-already-begun", params, "conflict");
    }
    const start = { steps: [], waiting: null, kept: false };
    tx.put(rites, { id: tx.newId(), leaderId: leader.id, ritual, ...start });
    return phrase("ritual-begun", params);
  },
});

/** Puts a rite aside as it stands, or takes it up again. */
export const keepRitual = defineAction({
  type: "ritual.keep",
  who: "player",
  input: { riteId: idSchema, kept: z.boolean().default(true) },
  run(tx, { riteId, kept }) {
    const ritual = ownRite(tx, riteId).ritual.name;
    tx.update(rites, riteId, (rite) => void (rite.kept = kept));
    return kept ? phrase("ritual-kept", { ritual }) : phrase("ritual-resumed", { ritual });
  },
});

export function dropRite(tx: Transaction, riteId: string): void {
  withdrawRequest(tx, riteId);
  tx.remove(rites, riteId);
}

export const abandonRitual = defineAction({
  type: "ritual.abandon",
  who: "player",
  input: { riteId: idSchema },
  run(tx, { riteId }) {
    const rite = ownRite(tx, riteId);
    if (isSpoilt(rite) && !tx.byGm) refuse("ritual-spoilt");
    dropRite(tx, riteId);
    const leader = tx.get(characters, rite.leaderId);
    announce(tx, phrase("ritual-given-up", { name: leader.name, ritual: rite.ritual.name }), {
      audience: isOpen(rite.ritual, leader) ? audienceFor(leader) : privateTo(leader),
    });
    return phrase("ritual-abandoned", { ritual: rite.ritual.name });
  },
});

const stakesSchema = z.object({
  leaderId: idSchema,
  effect: localizedSchema,
  sideEffect: localizedSchema,
  veiled: z.boolean(),
});

function tell(
  tx: Transaction,
  { leaderId, effect, sideEffect, veiled }: z.infer<typeof stakesSchema>,
  { cardId, success, metSecond }: Omit<CheckResult, "total">,
): void {
  if (success) addLine(tx, cardId, phrase("ritual-works", { text: effect }), { private: veiled });
  if (!metSecond) {
    addLine(tx, cardId, phrase("ritual-disharmony", { text: sideEffect }), { private: veiled });
  } else if (!success) addLine(tx, cardId, phrase("ritual-fizzles"));
  endTurnIfSpent(tx, leaderId);
}

export const afterCasting = defineSequel({
  kind: "ritual-casting",
  data: stakesSchema,
  run: (tx, stakes, result: CheckResult) => tell(tx, stakes, result),
});

export const castRitual = defineAction({
  type: "ritual.cast",
  who: "player",
  input: { riteId: idSchema, ...declarationShape },
  run(tx, { riteId, ...declared }) {
    const rite = ownRite(tx, riteId);
    const { ritual, leaderId } = rite;
    const leader = readyCharacter(tx, leaderId);
    const spoilt = isSpoilt(rite);
    if (!spoilt && nextElement(rite)) refuse("ritual-unfinished");
    const parts = [
      ...requirePool(tx.view, leader, { skill: "magic" }),
      ...spendAction(tx, leaderId, declared),
    ];
    dropRite(tx, riteId);

    const veiled = !isOpen(ritual, leader);
    const title = veiled ? phrase("ritual-veiled") : phrase("ritual-cast", { ritual: ritual.name });
    const cardId = openCard(tx, { actor: leader, title });
    if (veiled)
      addLine(tx, cardId, phrase("ritual-words", { text: ritual.name }), { private: true });
    const stakes = { leaderId, effect: ritual.effect, sideEffect: ritual.sideEffect, veiled };
    if (spoilt) {
      addLine(tx, cardId, phrase("ritual-spoilt"));
      tell(tx, stakes, { cardId, success: false, metSecond: false });
    } else {
      rollCheck(tx, cardId, {
        character: leader,
        parts,
        difficulty: ritual.difficulty,
        secretDifficulty: leader.npc,
        second: { label: "disharmony", difficulty: disharmonyOf(rite) },
        then: next(afterCasting, stakes),
      });
    }
    return phrase("ritual-finished", { ritual: ritual.name });
  },
});

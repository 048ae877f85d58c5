import { z } from "zod";
import { defineAction } from "@/rules/core/command";
import { phrase } from "@/rules/core/phrase";
import { defineSequel, next } from "@/rules/core/prompts/sequel";
import { refuse } from "@/rules/core/refusal";
import { idSchema, localizedSchema } from "@/rules/core/schemas";
import type { Table } from "@/rules/core/table";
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
  run(table, { characterId, ritualId }) {
    const leader = readyCharacter(table, characterId);
    const ritual = ritualIn(table.seenBy(table.sender), ritualId);
    const params = { name: leader.name, ritual: ritual.name };
    if (!leader.sheet.rituals.includes(ritualId)) refuse("ritual-not-learnt", params);
    requirePool(table.view, leader, { skill: "magic" });
    if (
      table.all(rites).some((rite) => rite.leaderId === leader.id && rite.ritual.id === ritualId)
    ) {
      refuse("ritual-already-begun", params, "conflict");
    }
    const start = { steps: [], waiting: null, kept: false };
    table.put(rites, { id: table.newId(), leaderId: leader.id, ritual, ...start });
    return phrase("ritual-begun", params);
  },
});

/** Puts a rite aside as it stands, or takes it up again. */
export const keepRitual = defineAction({
  type: "ritual.keep",
  who: "player",
  input: { riteId: idSchema, kept: z.boolean().default(true) },
  run(table, { riteId, kept }) {
    const ritual = ownRite(table, riteId).ritual.name;
    table.update(rites, riteId, (rite) => void (rite.kept = kept));
    return kept ? phrase("ritual-kept", { ritual }) : phrase("ritual-resumed", { ritual });
  },
});

export function dropRite(table: Table, riteId: string): void {
  withdrawRequest(table, riteId);
  table.remove(rites, riteId);
}

export const abandonRitual = defineAction({
  type: "ritual.abandon",
  who: "player",
  input: { riteId: idSchema },
  run(table, { riteId }) {
    const rite = ownRite(table, riteId);
    if (isSpoilt(rite) && !table.byGm) refuse("ritual-spoilt");
    dropRite(table, riteId);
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
  table: Table,
  { leaderId, effect, sideEffect, veiled }: z.infer<typeof stakesSchema>,
  { cardId, success, metSecond }: Omit<CheckResult, "total">,
): void {
  if (success)
    addLine(table, cardId, phrase("ritual-works", { text: effect }), { private: veiled });
  if (!metSecond) {
    addLine(table, cardId, phrase("ritual-disharmony", { text: sideEffect }), { private: veiled });
  } else if (!success) addLine(table, cardId, phrase("ritual-fizzles"));
  endTurnIfSpent(table, leaderId);
}

export const afterCasting = defineSequel({
  kind: "ritual-casting",
  data: stakesSchema,
  run: (table, stakes, result: CheckResult) => tell(table, stakes, result),
});

export const castRitual = defineAction({
  type: "ritual.cast",
  who: "player",
  input: { riteId: idSchema, ...declarationShape },
  run(table, { riteId, ...declared }) {
    const rite = ownRite(table, riteId);
    const { ritual, leaderId } = rite;
    const leader = readyCharacter(table, leaderId);
    const spoilt = isSpoilt(rite);
    if (!spoilt && nextElement(rite)) refuse("ritual-unfinished");
    const parts = [
      ...requirePool(table.view, leader, { skill: "magic" }),
      ...spendAction(table, leaderId, declared),
    ];
    dropRite(table, riteId);

    const veiled = !isOpen(ritual, leader);
    const title = veiled ? phrase("ritual-veiled") : phrase("ritual-cast", { ritual: ritual.name });
    const cardId = openCard(table, { actor: leader, title });
    if (veiled)
      addLine(table, cardId, phrase("ritual-words", { text: ritual.name }), { private: true });
    const stakes = { leaderId, effect: ritual.effect, sideEffect: ritual.sideEffect, veiled };
    if (spoilt) {
      addLine(table, cardId, phrase("ritual-spoilt"));
      tell(table, stakes, { cardId, success: false, metSecond: false });
    } else {
      rollCheck(table, cardId, {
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

import { z } from "zod";
import { targetCharacter } from "@/rules/core/characters/access";
import { privateTo } from "@/rules/core/characters/actor";
import { defineAction } from "@/rules/core/command";
import { phrase } from "@/rules/core/phrase";
import { defineSequel, next } from "@/rules/core/prompts/sequel";
import { refuse } from "@/rules/core/refusal";
import { idSchema, lineSchema } from "@/rules/core/schemas";
import type { Table } from "@/rules/core/table";
import { getRow } from "@/rules/core/tables/lookup";
import { characters, type Figure } from "../characters/sheet";
import { TELEPATHY } from "../characters/skills";
import { addLine, openCard } from "../checks/card";
import type { CheckResult } from "../checks/outcome";
import { type Check, rollCheck } from "../checks/roll";
import { declarationShape, readyCharacter, spendAction } from "../rounds/actions";
import { endTurnIfSpent } from "../rounds/turns";
import { MINUTE, timeIn } from "../time/calendar";
import { canAct, requireNotDead } from "../wounds/ability";
import { type Contact, contacts, type Contacts } from "./contact";
import { mustForgoLuck, resistancePool, SENSELESS_MIND } from "./pools";
import { exert, faintIfDrained, payForPower, pointsSchema } from "./strain";
import { type EffectTable, type ReachTable, telepathySettings } from "./tables";

export const afterTelepathy = defineSequel({
  kind: "telepathy",
  data: z.object({
    telepathId: idSchema,
    covert: z.boolean(),
    /** The mind that a success makes contact with; null for an effect. */
    reachingId: idSchema.nullable(),
  }),
  run(table, { telepathId, covert, reachingId: targetId }, result: CheckResult) {
    if (result.success && targetId !== null && table.find(characters, targetId)) {
      const until = timeIn(table.view) + table.one(telepathySettings).contactMinutes * MINUTE;
      table.put(contacts, { id: table.newId(), telepathId, targetId, covert, until });
      addLine(table, result.cardId, phrase("contact-made"));
    }
    payForPower(table, telepathId, result);
    // A turn that ended at this very moment would point at the telepath.
    if (!covert) endTurnIfSpent(table, telepathId);
  },
  cancel: (table, { telepathId }) => faintIfDrained(table, telepathId),
});

function opposition(
  table: Table,
  target: Figure,
  reach: string | null,
): Pick<Check, "difficulty" | "opponent"> {
  if (reach !== null) {
    return { difficulty: getRow<ReachTable>(table.view, "telepathy-reach", reach).difficulty };
  }
  if (!canAct(target.sheet)) return { difficulty: SENSELESS_MIND };
  const parts = resistancePool(table.view, target.sheet, TELEPATHY);
  return { difficulty: null, opponent: { character: target, parts } };
}

/** Open contact names its `reach`; without one it is covert. */
export const makeContact = defineAction({
  type: "telepathy.contact",
  who: "player",
  input: {
    characterId: idSchema,
    targetId: idSchema,
    reach: idSchema.nullable().default(null),
    points: pointsSchema,
    ...declarationShape,
  },
  run(table, { characterId: telepathId, targetId, reach, points, ...declared }) {
    const telepath = readyCharacter(table, telepathId);
    const target = targetCharacter(table, characters, targetId);
    if (targetId === telepathId) refuse("opposing-oneself");
    requireNotDead(target);
    if (
      table
        .all(contacts)
        .some((held) => held.telepathId === telepathId && held.targetId === targetId)
    ) {
      refuse("already-in-contact", { name: target.name }, "conflict");
    }
    const covert = reach === null;
    const parts = [
      ...exert(table, telepath, TELEPATHY, points),
      ...spendAction(table, telepathId, declared),
    ];
    // To the check engine a covert telepath is a hidden character, whom the target sees as "someone".
    const character = { ...telepath, hidden: covert || telepath.hidden };
    const cardId = openCard(table, {
      actor: character,
      target,
      title: covert ? phrase("contact-covert") : phrase("contact-open"),
      audience: canAct(target.sheet) ? privateTo(telepath, target) : privateTo(telepath),
    });
    rollCheck(table, cardId, {
      character,
      parts,
      ...opposition(table, target, reach),
      luckless: mustForgoLuck(telepath, target, covert),
      then: next(afterTelepathy, { telepathId, covert, reachingId: targetId }),
    });
    return phrase("telepathy-used", { name: telepath.name });
  },
});

function ownContact(table: Table, contactId: string): Contact {
  const contact = table.seenBy(table.sender).find<Contacts>("contact", contactId);
  return contact ?? refuse("no-contact", {}, "conflict");
}

export const affectMind = defineAction({
  type: "telepathy.affect",
  who: "player",
  input: {
    contactId: idSchema,
    effect: idSchema,
    intent: lineSchema.default(""),
    points: pointsSchema,
    ...declarationShape,
  },
  run(table, { contactId, effect, intent, points, ...declared }) {
    const { telepathId, targetId, covert } = ownContact(table, contactId);
    const character = readyCharacter(table, telepathId);
    const target = table.get(characters, targetId);
    const { name, difficulty } = getRow<EffectTable>(table.view, "telepathy-effects", effect);
    const parts = [
      ...exert(table, character, TELEPATHY, points),
      ...spendAction(table, telepathId, declared),
    ];
    const cardId = openCard(table, {
      actor: character,
      target,
      title: phrase("mind-affected", { effect: name }),
      question: intent,
      audience:
        covert || !canAct(target.sheet) ? privateTo(character) : privateTo(character, target),
    });
    rollCheck(table, cardId, {
      character,
      parts,
      difficulty,
      luckless: mustForgoLuck(character, target, covert),
      then: next(afterTelepathy, { telepathId, covert, reachingId: null }),
    });
    return phrase("telepathy-used", { name: character.name });
  },
});

export const releaseMind = defineAction({
  type: "telepathy.release",
  who: "player",
  input: { contactId: idSchema },
  run(table, { contactId }) {
    const { telepathId } = ownContact(table, contactId);
    table.remove(contacts, contactId);
    return phrase("contact-released", { name: table.get(characters, telepathId).name });
  },
});

import { z } from "zod";
import { targetCharacter } from "@/rules/core/characters/access";
import { privateTo } from "@/rules/core/characters/actor";
import { defineAction } from "@/rules/core/command";
import { phrase } from "@/rules/core/phrase";
import { defineSequel, next } from "@/rules/core/prompts/sequel";
import { refuse } from "@/rules/core/refusal";
import { idSchema, lineSchema } from "@/rules/core/schemas";
import type { Transaction } from "@/rules/core/transaction";
import { getRow } from "@/rules/core/rule-tables/lookup";
import { restsOn } from "@/rules/core/undo/checkpoint";
import { type Characters, characters, type Figure } from "../characters/sheet";
import { TELEPATHY } from "../characters/skills";
import { addLine, openCard } from "../checks/card";
import type { CheckResult } from "../checks/outcome";
import { type Check, rollCheck } from "../checks/roll";
import { declarationShape, readyCharacter, spendAction } from "../rounds/actions";
import { endTurnIfSpent } from "../rounds/turns";
import { timeIn } from "../time/calendar";
import { MINUTE } from "../time/units";
import { canAct, requireNotDead } from "../wounds/ability";
import { type Contact, contacts, type Contacts } from "./contact";
import { carriesAfar, mustForgoLuck, resistancePool, SENSELESS_MIND } from "./pools";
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
  run(tx, { telepathId, covert, reachingId: targetId }, result: CheckResult) {
    const target = result.success && targetId !== null && tx.everywhere.find(characters, targetId);
    if (target && target.sheet.life === "dead") addLine(tx, result.cardId, phrase("no-mind-there"));
    else if (target) {
      const until = timeIn(tx.view) + tx.one(telepathySettings).contactMinutes * MINUTE;
      const mind = { targetId: target.id, targetName: target.name };
      tx.put(contacts, { id: tx.newId(), telepathId, ...mind, covert, until });
      addLine(tx, result.cardId, phrase("contact-made"));
    }
    payForPower(tx, telepathId, result);
    // A turn that ended at this very moment would point at the telepath.
    if (!covert) endTurnIfSpent(tx, telepathId);
  },
  cancel: (tx, { telepathId }) => faintIfDrained(tx, telepathId),
});

function opposition(
  tx: Transaction,
  target: Figure,
  reach: string | null,
): Pick<Check, "difficulty" | "opponent"> {
  if (reach !== null) {
    return { difficulty: getRow<ReachTable>(tx.view, "telepathy-reach", reach).difficulty };
  }
  if (!canAct(target.sheet)) return { difficulty: SENSELESS_MIND };
  const parts = resistancePool(tx.view, target.sheet, TELEPATHY);
  return { difficulty: null, opponent: { character: target, parts } };
}

/** A mind in another scene is reached only openly, and without learning how its owner fares. */
function mindToReach(tx: Transaction, targetId: string, reach: string | null): Figure {
  const known = tx.seenBy(tx.sender).everywhere.find<Characters>("character", targetId);
  if (!known || tx.find(characters, targetId)) {
    const target = targetCharacter(tx, characters, targetId);
    requireNotDead(target);
    return target;
  }
  if (!carriesAfar(reach)) refuse("mind-elsewhere", { name: known.name });
  return tx.everywhere.get(characters, targetId);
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
  run(tx, { characterId: telepathId, targetId, reach, points, ...declared }) {
    const telepath = readyCharacter(tx, telepathId);
    const target = mindToReach(tx, targetId, reach);
    if (targetId === telepathId) refuse("opposing-oneself");
    if (
      tx.all(contacts).some((held) => held.telepathId === telepathId && held.targetId === targetId)
    ) {
      refuse("already-in-contact", { name: target.name }, "conflict");
    }
    const covert = reach === null;
    const parts = [
      ...exert(tx, telepath, TELEPATHY, points),
      ...spendAction(tx, telepathId, declared),
    ];
    // To the check engine a covert telepath is a hidden character, whom the target sees as "someone".
    const character = { ...telepath, hidden: covert || telepath.hidden };
    const cardId = openCard(tx, {
      actor: character,
      target,
      title: covert ? phrase("contact-covert") : phrase("contact-open"),
      audience: canAct(target.sheet) ? privateTo(telepath, target) : privateTo(telepath),
    });
    rollCheck(tx, cardId, {
      character,
      parts,
      ...opposition(tx, target, reach),
      luckless: mustForgoLuck(telepath, target, covert),
      then: next(afterTelepathy, { telepathId, covert, reachingId: targetId }),
    });
    return phrase("telepathy-used", { name: telepath.name });
  },
});

function ownContact(tx: Transaction, contactId: string): Contact {
  const contact = tx.seenBy(tx.sender).find<Contacts>("contact", contactId);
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
  run(tx, { contactId, effect, intent, points, ...declared }) {
    const { telepathId, targetId, covert } = ownContact(tx, contactId);
    restsOn(tx, { kind: contacts.kind, id: contactId, path: [] });
    const character = readyCharacter(tx, telepathId);
    const target = tx.everywhere.get(characters, targetId);
    const { name, difficulty } = getRow<EffectTable>(tx.view, "telepathy-effects", effect);
    const parts = [
      ...exert(tx, character, TELEPATHY, points),
      ...spendAction(tx, telepathId, declared),
    ];
    const cardId = openCard(tx, {
      actor: character,
      target,
      title: phrase("mind-affected", { effect: name }),
      question: intent,
      audience:
        covert || !canAct(target.sheet) ? privateTo(character) : privateTo(character, target),
    });
    rollCheck(tx, cardId, {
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
  run(tx, { contactId }) {
    const { telepathId } = ownContact(tx, contactId);
    tx.remove(contacts, contactId);
    return phrase("contact-released", { name: tx.get(characters, telepathId).name });
  },
});

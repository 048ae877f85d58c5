import { z } from "zod";
import { audienceFor } from "@/rules/core/characters/actor";
import { copyJson } from "@/rules/core/json";
import { phrase } from "@/rules/core/phrase";
import { ask } from "@/rules/core/prompts/ask";
import { defineSequel, next } from "@/rules/core/prompts/sequel";
import { idSchema } from "@/rules/core/schemas";
import type { Transaction } from "@/rules/core/transaction";
import { rollMany, sum } from "@/rules/dice/dice";
import { characters, type Sheet } from "../characters/sheet";
import { addLine, cards, openCard } from "../checks/card";
import type { CheckResult } from "../checks/outcome";
import { base, neededFor, poolSize } from "../checks/pool";
import { rollCheck } from "../checks/roll";
import { fight } from "../rounds/fight";
import { beginRound } from "../rounds/turns";
import { dealDamage } from "../damage/damage";
import { pyramidIn, tierFor } from "../wounds/pyramid";
import { attend } from "./alarms";
import { cares } from "./care";
import { clock } from "./clock";
import { doom, harm } from "./doom";
import { type Burn, CHECKS, type Ordeal, type OrdealTerms, termsOf } from "./dues";
import { treat } from "./healing";
import { fallAsleep, rouse, sleepPrompt } from "./sleep";
import type { Throw } from "./summary";
import { MONTH, WEEK } from "./units";

const SCRATCHES = { dying: 1, water: 4, food: 4 };

function conclude(tx: Transaction, id: string, kind: Ordeal, success: boolean): void {
  if (kind === "treatment") {
    const care = tx.find(cares, id);
    if (care && !success) tx.put(cares, { ...care, rollAt: tx.one(clock).now + MONTH });
    attend(tx, id, (sheet, now) => {
      if (success) treat(pyramidIn(tx.view), sheet, now);
      else sheet.treatableAt = now + MONTH;
    });
  } else if (success) return;
  else if (kind === "sleep") fallAsleep(tx, id);
  else if (kind === "air") doom(tx, id, kind);
  else for (let left = SCRATCHES[kind]; left > 0; left--) harm(tx, id, kind, { row: "scratch" });
}

/** A success eases a burn only the second time. */
function tellOfTreatment(tx: Transaction, cardId: string, sheet: Sheet): void {
  const halfway = sheet.wounds.filter(({ burn, treated }) => burn && !treated).length;
  const eased = treat(pyramidIn(tx.view), copyJson(sheet), tx.one(clock).now);
  if (eased.length > 0) addLine(tx, cardId, phrase("treatment-worked"));
  if (halfway > 0) addLine(tx, cardId, phrase("treatment-halfway", { count: halfway }));
}

function follow(tx: Transaction, characterId: string, kind: Ordeal, result: CheckResult): void {
  const { cardId, success } = result;
  const sheet = tx.find(characters, characterId)?.sheet;
  // Help may have come while the player thought about luck.
  const stillOn = kind === "treatment" || (kind === "dying" ? sheet?.dying : sheet?.without[kind]);
  if (sheet?.life !== "alive" || !stillOn) return;
  if (!success) addLine(tx, cardId, phrase("ordeal-failed", { kind }));
  else if (kind === "treatment") tellOfTreatment(tx, cardId, sheet);
  if (kind === "sleep" && !success) {
    ask(tx, sleepPrompt, { characterId, blocks: [characterId], data: { characterId } });
  } else conclude(tx, characterId, kind, success);
}

export const afterOrdeal = defineSequel({
  kind: "ordeal",
  data: z.object({ characterId: idSchema, kind: z.enum(CHECKS) }),
  run(tx, { characterId, kind }, result: CheckResult) {
    follow(tx, characterId, kind, result);
    // A ruling on a check that release 0.1.0 rolled also takes back the start of the next round.
    const { round, turnId } = tx.one(fight);
    const ruled = tx.entry(cards, result.cardId).data.roll?.ruled;
    if (ruled && round > 0 && turnId === null) beginRound(tx);
  },
});

/** Takes the check off the calendar, so that it comes once. */
function begin(tx: Transaction, id: string, kind: Ordeal): OrdealTerms {
  const { now } = tx.one(clock);
  if (kind === "air") rouse(tx, id);
  const terms = termsOf(tx.view, tx.get(characters, id), kind, now);
  if (kind === "treatment") tx.update(cares, id, (care) => void (care.rollAt = now + WEEK));
  else {
    tx.update(characters, id, ({ sheet }) => {
      const timer = kind === "dying" ? sheet.dying : sheet.without[kind];
      if (timer) timer.last = now;
    });
  }
  return terms;
}

/** A check on a card of its own, with luck and the player's choices. */
export function playOrdeal(tx: Transaction, id: string, kind: Ordeal): void {
  const { rollerId, parts, difficulty } = begin(tx, id, kind);
  const character = tx.get(characters, rollerId);
  const patients = rollerId === id ? [] : [tx.get(characters, id)];
  const cardId = openCard(tx, {
    actor: character,
    target: patients[0],
    title: phrase("ordeal", { kind }),
    audience: audienceFor(character, ...patients),
  });
  const then = next(afterOrdeal, { characterId: id, kind });
  rollCheck(tx, cardId, { character, parts, difficulty, then });
}

/** A check rolled in bulk: no card, no luck and no questions. */
export function rollOrdeal(tx: Transaction, id: string, kind: Ordeal): Throw {
  const { rollerId, parts, difficulty } = begin(tx, id, kind);
  const faces = rollMany(tx.dice, poolSize(tx.view, parts), 6);
  const passed = sum(faces) >= neededFor(tx.view, difficulty);
  conclude(tx, id, kind, passed);
  return { total: sum(faces), faces: rollerId === id ? faces : [], difficulty, passed };
}

/** Takes one round of fire or acid off the calendar, and returns its dice. */
function flare(tx: Transaction, id: string, kind: Burn): number {
  rouse(tx, id);
  const dice = tx.get(characters, id).sheet[kind]?.dice ?? 0;
  tx.update(characters, id, ({ sheet }) => {
    const exposure = sheet[kind];
    if (exposure) exposure.last = tx.one(clock).now;
    if (kind === "acid" && sheet.acid && --sheet.acid.rounds === 0) sheet.acid = null;
  });
  return dice;
}

export function playBurn(tx: Transaction, id: string, kind: Burn): void {
  const parts = [base(kind, flare(tx, id, kind), kind)];
  const target = tx.get(characters, id);
  const title = phrase("ordeal", { kind });
  const cardId = openCard(tx, { actor: null, target, title, audience: audienceFor(target) });
  dealDamage(tx, cardId, {
    targetId: id,
    parts,
    burn: true,
    mark: (wound) => harm(tx, id, kind, wound),
  });
}

export function rollBurn(tx: Transaction, id: string, kind: Burn): Throw {
  const faces = rollMany(tx.dice, flare(tx, id, kind), 6);
  const tier = tierFor(pyramidIn(tx.view), sum(faces));
  if (tier) harm(tx, id, kind, { row: tier.id, burn: true });
  return { total: sum(faces), faces, difficulty: null, passed: !tier };
}

import { z } from "zod";
import { targetCharacter } from "@/rules/core/characters/access";
import { actorOf, audienceFor } from "@/rules/core/characters/actor";
import { defineAction } from "@/rules/core/command";
import { announce } from "@/rules/core/entries/notice";
import { phrase } from "@/rules/core/phrase";
import { ask } from "@/rules/core/prompts/ask";
import { refuse } from "@/rules/core/refusal";
import { idSchema } from "@/rules/core/schemas";
import type { Transaction } from "@/rules/core/transaction";
import { characters, type Figure } from "../characters/sheet";
import { addLine } from "../checks/card";
import { withoutMetres } from "../checks/veil";
import { declarationShape, readyCharacter, spendAction } from "../rounds/actions";
import { fight } from "../rounds/fight";
import { endTurnIfSpent } from "../rounds/turns";
import { fullRounds, roundsIn } from "../arms/arms";
import { type AttackPlan, weaponOf } from "./attack-plan";
import { defencePrompt, type Exchange, rollAttack } from "./exchange";
import { isUnseen } from "./defence-plan";
import { requireCover } from "../positions/placing";
import { FIRE_MODES } from "./fire-modes";
import { attackShape, distanceKnownTo, openAttack, readyAttacker, wield } from "./opening";
import { planShot } from "./shot";
import { planStrike } from "./strike";

interface Sides {
  attacker: Figure;
  target: Figure | null;
  objectId?: string | undefined;
}

/** Asks the target to defend, unless it is a thing or does not see the attack coming. */
function press(tx: Transaction, cardId: string, plan: AttackPlan, sides: Sides): void {
  const { attacker, target, objectId = "" } = sides;
  const { kind, title, still, defended, difficulty, damage, bullets } = plan;
  const exchange: Exchange = {
    cardId,
    kind,
    title: distanceKnownTo(tx, attacker) === "all" ? title : withoutMetres(title),
    still,
    defended,
    difficulty,
    damage,
    bullets,
    turnId: tx.one(fight).turnId,
    attacker: actorOf(attacker),
    targetId: target?.id ?? objectId,
    thing: target === null,
  };
  if (target && !isUnseen(tx.view, attacker.id)) {
    ask(tx, defencePrompt, {
      characterId: target.id,
      blocks: [attacker.id, target.id],
      data: exchange,
    });
    return;
  }
  if (target) addLine(tx, cardId, phrase("attack-unseen"));
  rollAttack(tx, exchange);
}

const shoot = defineAction({
  type: "attack.shoot",
  who: "player",
  input: {
    ...attackShape,
    weaponId: idSchema,
    mode: z.enum(FIRE_MODES).default("single"),
    targetId: idSchema.optional(),
    objectId: idSchema.optional(),
    aim: idSchema.optional(),
    cover: idSchema.optional(),
  },
  run(tx, order) {
    const { targetId, objectId } = order;
    const attacker = readyAttacker(tx, order);
    const target = targetId === undefined ? null : targetCharacter(tx, characters, targetId);
    requireCover(tx, order.cover);
    const plan = planShot(tx.seenBy(tx.sender), order);
    const cardId = openAttack(tx, { attacker, target }, plan, order);
    // The first pistol goes last, so that it stays the one in hand.
    const magazines = plan.firing.toReversed().map((weapon) => {
      const left = wield(tx, attacker.id, weapon.id, plan.rounds);
      return `${left}/${fullRounds(tx.view, weapon)}`;
    });
    const spent = plan.rounds * magazines.length;
    const left = magazines.toReversed().join(" + ");
    addLine(tx, cardId, phrase("magazine", { spent, left }), {
      private: attacker.npc || attacker.hidden,
    });
    press(tx, cardId, plan, { attacker, target, objectId });
    return target
      ? phrase("shot-at", { name: target.name })
      : phrase("shot-by", { name: attacker.name });
  },
});

const strike = defineAction({
  type: "attack.strike",
  who: "player",
  input: { ...attackShape, weaponId: idSchema.optional(), targetId: idSchema },
  run(tx, order) {
    const attacker = readyAttacker(tx, order);
    const target = targetCharacter(tx, characters, order.targetId);
    const plan = planStrike(tx.seenBy(tx.sender), order);
    const cardId = openAttack(tx, { attacker, target }, plan, order);
    if (order.weaponId !== undefined) wield(tx, attacker.id, order.weaponId);
    press(tx, cardId, plan, { attacker, target });
    return phrase("strike-at", { name: target.name });
  },
});

const reload = defineAction({
  type: "weapon.reload",
  who: "player",
  input: { characterId: idSchema, weaponId: idSchema, ...declarationShape },
  run(tx, { characterId, weaponId, actions, moment }) {
    const character = readyCharacter(tx, characterId);
    const weapon = weaponOf(character.sheet, "firearm", weaponId);
    const missing = fullRounds(tx.view, weapon) - roundsIn(tx.view, weapon);
    if (missing === 0) refuse("already-loaded", {}, "conflict");
    spendAction(tx, characterId, { actions, moment });
    wield(tx, characterId, weaponId, -missing);
    const { name } = character;
    announce(tx, phrase("reloads", { name }), { audience: audienceFor(character) });
    endTurnIfSpent(tx, characterId);
    return phrase("reloaded", { name });
  },
});

export const ATTACK_COMMANDS = [shoot, strike, reload];

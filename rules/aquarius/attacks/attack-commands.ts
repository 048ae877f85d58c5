import { z } from "zod";
import { targetCharacter } from "@/rules/core/characters/access";
import { actorOf } from "@/rules/core/characters/actor";
import { defineAction } from "@/rules/core/command";
import { phrase } from "@/rules/core/phrase";
import { idSchema } from "@/rules/core/schemas";
import type { Transaction } from "@/rules/core/transaction";
import { characters, type Figure } from "../characters/sheet";
import { addLine, cards } from "../checks/card";
import { withoutMetres } from "../checks/veil";
import { fight } from "../rounds/fight";
import { fullRounds } from "../arms/arms";
import type { AttackPlan } from "./attack-plan";
import { callForDefence, type Exchange, rollAttack } from "./exchange";
import { overruleCover } from "./cover-ruling";
import { isUnseen } from "./defence-plan";
import { requireCover } from "../positions/placing";
import { FIRE_MODES } from "./fire-modes";
import { attackShape, distanceKnownTo, openAttack, readyAttacker, wield } from "./opening";
import { reload } from "./reload";
import { planShot } from "./shot";
import { planStrike } from "./strike";
import { coverRow } from "../positions/bearing";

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
  if (target && !isUnseen(tx.view, attacker.id, target, plan.bearing)) {
    callForDefence(tx, exchange);
    return;
  }
  const why = plan.bearing.blind ? phrase("attack-blind") : phrase("attack-unseen");
  if (target) addLine(tx, cardId, why);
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
    const plan = planShot(tx.seenBy(tx.sender), order, tx.view);
    const cardId = openAttack(tx, { attacker, target }, plan, order);
    const { behind, cover } = plan.bearing;
    if (target) {
      const covers = [{ id: target.id, name: target.name, cover }];
      tx.revise(cards, cardId, (card) => void (card.covers = covers));
    }
    if (behind) {
      addLine(
        tx,
        cardId,
        phrase("cover-from-map", { behind, cover: coverRow(tx.view, cover).name }),
      );
    }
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

export const ATTACK_COMMANDS = [shoot, strike, reload, overruleCover];

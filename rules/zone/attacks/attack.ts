import { z } from "zod";
import { targetCharacter } from "@/rules/core/characters/access";
import { actorOf, isUnwatched, privateTo } from "@/rules/core/characters/actor";
import { defineAction } from "@/rules/core/command";
import { sameJson } from "@/rules/core/json";
import { logRuling } from "@/rules/core/entries/ruling";
import { phrase } from "@/rules/core/phrase";
import { refuse } from "@/rules/core/refusal";
import { idSchema, whole } from "@/rules/core/schemas";
import type { Transaction } from "@/rules/core/transaction";
import { rewind } from "@/rules/core/undo/checkpoint";
import { setStruck } from "@/rules/core/undo/restore";
import { characters, type Figure } from "../characters/sheet";
import { modifierSchema } from "../checks/request";
import { throwD20 } from "../checks/throw";
import { runningFight } from "../fight/fight";
import { endTurnIfSpent, readyCharacter, spend } from "../fight/tokens";
import { MOST_HITS, requireAlive } from "../characters/severity";
import { attackCards } from "./card";
import { callForDefence, landHits } from "./defence";
import { volleyOf } from "./volley";

export function fighterNamed(tx: Transaction, characterId: string): Figure {
  const character = targetCharacter(tx, characters, characterId);
  if (!runningFight(tx).fighters[characterId])
    refuse("not-fighting", { name: character.name }, "conflict");
  requireAlive(character);
  return character;
}

export const attack = defineAction({
  type: "attack.make",
  who: "player",
  input: {
    characterId: idSchema,
    turnId: idSchema,
    targetId: idSchema,
    /** Null for bare hands. */
    weaponId: idSchema.nullable(),
    count: whole(1, 1000),
    special: z.boolean().default(false),
    modifier: modifierSchema,
  },
  run(tx, { characterId, turnId, targetId, ...aim }) {
    const attacker = readyCharacter(tx, characterId);
    spend(tx, attacker, "attack", turnId);
    if (targetId === characterId) refuse("attacking-oneself");
    const target = fighterNamed(tx, targetId);
    const { arm, dice, floor } = volleyOf(tx.view, attacker.sheet, aim);
    if (arm.magazine !== null) {
      tx.update(characters, characterId, ({ sheet }) => {
        for (const weapon of sheet.weapons) if (weapon.id === arm.id) weapon.loaded -= aim.count;
      });
    }
    const entryId = tx.log(
      attackCards,
      {
        actor: actorOf(attacker),
        target: actorOf(target),
        weapon: arm.name,
        mode: aim.special ? "special" : arm.mode,
        dice: dice.map((parts) => throwD20(tx, parts)),
        floor,
        defence: null,
        hits: null,
        withdrawn: false,
        ruled: false,
      },
      isUnwatched(target) ? privateTo(attacker, target) : "all",
    );
    endTurnIfSpent(tx, characterId);
    callForDefence(tx, entryId);
    return phrase("attacked", { name: target.name });
  },
});

/** The GM says which dice hit. The injuries so far are taken back, and offered anew. */
export const overruleAttack = defineAction({
  type: "attack.overrule",
  who: "gm",
  input: { entryId: idSchema, hits: z.array(z.boolean()).max(MOST_HITS) },
  run(tx, { entryId, hits }) {
    const { data: card, struck } = tx.entry(attackCards, entryId);
    if (struck || card.withdrawn || card.hits?.length !== hits.length)
      refuse("nothing-to-overrule", {}, "conflict");
    if (sameJson(card.hits, hits)) refuse("already-so", {}, "conflict");
    rewind(tx, entryId);
    setStruck(tx, [entryId], true);
    landHits(tx, logRuling(tx, entryId, attackCards, { ...card, hits, ruled: true }));
    return phrase("overruled", { name: card.actor.name });
  },
});

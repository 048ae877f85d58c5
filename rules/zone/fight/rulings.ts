import { z } from "zod";
import { targetCharacter } from "@/rules/core/characters/access";
import { defineAction } from "@/rules/core/command";
import { phrase } from "@/rules/core/phrase";
import { refuse } from "@/rules/core/refusal";
import { idSchema } from "@/rules/core/schemas";
import type { Transaction } from "@/rules/core/transaction";
import { ruleOpenly } from "../characters/ruling";
import { requireAble } from "../characters/severity";
import { characters, type Figure } from "../characters/sheet";
import { type Fight, type Fighter, fights, runningFight } from "./fight";
import { moveOn } from "./rounds";

function amend(
  tx: Transaction,
  characterId: string,
  edit: (fight: Fight, fighter: Fighter) => void,
): Figure {
  const character = targetCharacter(tx, characters, characterId);
  tx.update(fights, runningFight(tx).id, (fight) => {
    edit(
      fight,
      fight.fighters[characterId] ?? refuse("not-fighting", { name: character.name }, "conflict"),
    );
  });
  return character;
}

const setToken = defineAction({
  type: "fight.grant",
  who: "gm",
  input: {
    characterId: idSchema,
    token: z.enum(["attack", "action"]),
    held: z.boolean().default(true),
  },
  run(tx, { characterId, token, held }) {
    const character = amend(tx, characterId, (fight, fighter) => {
      fighter[token] = held;
      // An attack is of use only on one's own turn.
      if (held && token === "attack" && fighter.groupId === fight.turn) fighter.done = false;
    });
    const params = { name: character.name, token };
    return ruleOpenly(
      tx,
      character,
      held ? phrase("token-granted", params) : phrase("token-taken", params),
    );
  },
});

/** The character acts now. Their group moves to just before the one that was acting. */
const giveTurn = defineAction({
  type: "turn.give",
  who: "gm",
  input: { characterId: idSchema },
  run(tx, { characterId }) {
    const character = amend(tx, characterId, (fight, fighter) => {
      Object.assign(fighter, { done: false, turnId: tx.newId() });
      if (fighter.groupId === fight.turn) return;
      const moved = fight.order.filter(({ id }) => id === fighter.groupId);
      const rest = fight.order.filter(({ id }) => id !== fighter.groupId);
      fight.order = rest.flatMap((group) =>
        group.id === fight.turn ? [...moved, group] : [group],
      );
      fight.turn = fighter.groupId;
    });
    requireAble(character);
    const ruling = ruleOpenly(tx, character, phrase("turn-given", { name: character.name }));
    moveOn(tx);
    return ruling;
  },
});

const setPrey = defineAction({
  type: "prey.set",
  who: "gm",
  input: { characterId: idSchema },
  run(tx, { characterId }) {
    const character = amend(tx, characterId, (fight) => {
      const others = fight.prey.filter(({ id }) => id !== characterId);
      fight.prey = [{ id: characterId, total: others[0]?.total ?? 0 }, ...others];
    });
    requireAble(character);
    return ruleOpenly(tx, character, phrase("prey-set", { name: character.name }));
  },
});

export const FIGHT_RULINGS = [setToken, giveTurn, setPrey] as const;

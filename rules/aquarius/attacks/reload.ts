import { audienceFor } from "@/rules/core/characters/actor";
import { defineAction } from "@/rules/core/command";
import { announce } from "@/rules/core/entries/notice";
import { phrase } from "@/rules/core/phrase";
import { refuse } from "@/rules/core/refusal";
import { idSchema } from "@/rules/core/schemas";
import { person } from "@/rules/core/things/holder";
import { beforePlay } from "@/rules/core/things/prepared";
import { withdraw } from "@/rules/core/things/stowing";
import type { Transaction } from "@/rules/core/transaction";
import { fullRounds, roundsIn, weaponName } from "../arms/arms";
import { reserveFor, spareRounds } from "../arms/reserve";
import type { Figure } from "../characters/sheet";
import { declarationShape, readyCharacter, spendAction } from "../rounds/actions";
import { endTurnIfSpent } from "../rounds/turns";
import { weaponOf } from "./attack-plan";
import { wield } from "./opening";

function drawRounds(tx: Transaction, character: Figure, row: string, rounds: number): void {
  let wanted = rounds;
  const drawn = spareRounds(character.sheet, row).map((item) => {
    const count = Math.min(item.count, wanted);
    wanted -= count;
    return { ...item, count };
  });
  beforePlay(tx, person(character));
  withdraw(tx, person(character), drawn);
}

export const reload = defineAction({
  type: "weapon.reload",
  who: "player",
  input: { characterId: idSchema, weaponId: idSchema, ...declarationShape },
  run(tx, { characterId, weaponId, actions, moment }) {
    const character = readyCharacter(tx, characterId);
    const weapon = weaponOf(character.sheet, "firearm", weaponId);
    const missing = fullRounds(tx.view, weapon) - roundsIn(tx.view, weapon);
    if (missing === 0) refuse("already-loaded", {}, "conflict");
    const reserve = reserveFor(tx.view, character.sheet, weapon.row);
    if (reserve === 0)
      refuse("no-spare-rounds", { weapon: weaponName(tx.view, weapon) ?? "" }, "conflict");
    spendAction(tx, characterId, { actions, moment });
    const rounds = Math.min(missing, reserve ?? missing);
    if (reserve !== null) drawRounds(tx, character, weapon.row, rounds);
    wield(tx, characterId, weaponId, -rounds);
    const { name } = character;
    announce(tx, phrase("reloads", { name }), { audience: audienceFor(character) });
    endTurnIfSpent(tx, characterId);
    return phrase("reloaded", { name });
  },
});

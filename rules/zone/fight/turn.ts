import { z } from "zod";
import { ownCharacter } from "@/rules/core/characters/access";
import { audienceFor } from "@/rules/core/characters/actor";
import { defineAction } from "@/rules/core/command";
import { announce } from "@/rules/core/entries/notice";
import { phrase, type Phrase } from "@/rules/core/phrase";
import { refuse } from "@/rules/core/refusal";
import { idSchema, lineSchema } from "@/rules/core/schemas";
import { person } from "@/rules/core/things/holder";
import { beforePlay } from "@/rules/core/things/prepared";
import type { Transaction } from "@/rules/core/transaction";
import { type Arm, armOf, roundsToReload } from "../characters/arms";
import { characters, type Figure, type Sheet } from "../characters/sheet";
import { fights, runningFight } from "./fight";
import { turnsIn } from "./lookup";
import { moveOn } from "./rounds";
import { endTurnIfSpent, takeSpecialAction } from "./tokens";
import { positionSchema, viaSchema, walkToken } from "@/rules/core/map/pieces";

const deedSchema = z.object({
  deed: z.enum(["draw", "reload", "stand-up", "lie-down", "move", "other"]),
  /** What is drawn or reloaded. */
  weaponId: idSchema.optional(),
  /** What "other" is. */
  text: lineSchema.trim().optional(),
  /** Where on the map a move ends, and its turns on the way. */
  to: positionSchema.optional(),
  via: viaSchema,
});
export type Deed = z.input<typeof deedSchema>;

function perform(
  tx: Transaction,
  { id, name, sheet }: Figure,
  { deed, weaponId, text, to, via = [] }: Deed,
): Phrase {
  const named = (): Arm =>
    armOf(tx.view, sheet, weaponId ?? refuse("empty", { field: "weaponId" }));
  const change = (fields: Partial<Sheet>): void =>
    void tx.update(characters, id, (draft) => void Object.assign(draft.sheet, fields));
  switch (deed) {
    case "draw": {
      const arm = named();
      if (arm.ready) refuse("already-drawn", { weapon: arm.name }, "conflict");
      change({ drawn: arm.id });
      return phrase("draws", { name, weapon: arm.name });
    }
    case "reload": {
      const arm = named();
      const rounds = roundsToReload(arm);
      beforePlay(tx, person(tx.get(characters, id)));
      const filled = { loaded: arm.loaded + rounds, spare: arm.spare - rounds };
      change({
        weapons: sheet.weapons.map((weapon) =>
          weapon.id === arm.id ? { ...weapon, ...filled } : weapon,
        ),
      });
      return phrase("reloads", { name, weapon: arm.name });
    }
    case "stand-up":
    case "lie-down": {
      const prone = deed === "lie-down";
      if (sheet.prone === prone) refuse("same-posture", { name, prone: String(prone) }, "conflict");
      change({ prone });
      return prone ? phrase("goes-prone", { name }) : phrase("stands-up", { name });
    }
    case "move":
      if (to) walkToken(tx, id, to, via);
      return phrase("moves", { name });
    case "other":
      if (!text) refuse("empty", { field: "text" });
      return phrase("does", { name, text });
  }
}

export const act = defineAction({
  type: "turn.act",
  who: "player",
  input: { characterId: idSchema, turnId: idSchema.optional(), ...deedSchema.shape },
  run(tx, { characterId, turnId, ...deed }) {
    const character = takeSpecialAction(tx, characterId, turnId);
    const line = perform(tx, character, deed);
    announce(tx, line, { audience: audienceFor(character) });
    endTurnIfSpent(tx, characterId);
    moveOn(tx);
    return line;
  },
});

function finish(tx: Transaction, characterIds: string[]): void {
  tx.update(fights, runningFight(tx).id, ({ fighters }) => {
    for (const [id, fighter] of Object.entries(fighters))
      fighter.done ||= characterIds.includes(id);
  });
  moveOn(tx);
}

export const endTurn = defineAction({
  type: "turn.end",
  who: "player",
  input: { turnId: idSchema },
  run(tx, { turnId }) {
    const turn = turnsIn(tx.seenBy(tx.sender)).find((each) => each.turnId === turnId);
    if (!turn) refuse("turn-over", {}, "conflict");
    const { id, name } = ownCharacter(tx, characters, turn.id);
    finish(tx, [id]);
    return phrase("turn-ended", { name });
  },
});

/** Ends the turn of everyone who is acting. */
export const passTurn = defineAction({
  type: "turn.pass",
  who: "gm",
  input: { round: z.number(), groupId: idSchema },
  run(tx, { round, groupId }) {
    const fight = runningFight(tx);
    const acting = turnsIn(tx.view).map(({ id }) => id);
    if (fight.round !== round || fight.turn !== groupId || acting.length === 0)
      refuse("turn-over", {}, "conflict");
    finish(tx, acting);
    return phrase("turn-passed");
  },
});

import { z } from "zod";
import { audienceFor } from "@/rules/core/characters/actor";
import { defineAction } from "@/rules/core/command";
import { announce } from "@/rules/core/entries/notice";
import { phrase } from "@/rules/core/phrase";
import { refuse } from "@/rules/core/refusal";
import { idSchema, lineSchema } from "@/rules/core/schemas";
import type { Transaction } from "@/rules/core/transaction";
import { setSpot } from "../positions/placing";
import type { Figure } from "../characters/sheet";
import { declarationShape, readyCharacter, requireAction, spendAction } from "./actions";
import { changeFighter } from "./fight";
import { mayWait, SMALL_DEEDS } from "./movement";
import { fighterIn } from "./order";
import { endTurn, endTurnIfSpent } from "./turns";

export function readyFighter(tx: Transaction, characterId: string): Figure {
  const character = readyCharacter(tx, characterId);
  if (!fighterIn(tx.view, characterId))
    refuse("not-in-fight", { name: character.name }, "conflict");
  return character;
}

const act = defineAction({
  type: "turn.act",
  who: "player",
  input: {
    characterId: idSchema,
    deed: z.enum(SMALL_DEEDS),
    text: lineSchema.trim().default(""),
    ...declarationShape,
  },
  run(tx, { characterId, deed, text, actions, moment }) {
    const character = readyFighter(tx, characterId);
    const { name } = character;
    spendAction(tx, characterId, { actions, moment });
    if (deed === "lie-down" || deed === "stand-up")
      setSpot(tx, characterId, { prone: deed === "lie-down" });
    const told = text
      ? phrase("does-as-typed", { name, text })
      : phrase("does", { name, deed: deed.replace("-", "_") });
    announce(tx, told, { audience: audienceFor(character) });
    endTurnIfSpent(tx, characterId);
    return phrase("acted", { name });
  },
});

const wait = defineAction({
  type: "turn.wait",
  who: "player",
  input: { characterId: idSchema, moment: declarationShape.moment },
  run(tx, { characterId, moment }) {
    const character = readyFighter(tx, characterId);
    const { name } = character;
    requireAction(tx, characterId, { moment });
    if (!mayWait(tx.view, characterId)) refuse("too-late-to-wait", { name });
    changeFighter(tx, characterId, (fighter) => void (fighter.waits = true));
    announce(tx, phrase("waits", { name }), { audience: audienceFor(character) });
    endTurn(tx);
    return phrase("waited", { name });
  },
});

export const DEED_COMMANDS = [act, wait];

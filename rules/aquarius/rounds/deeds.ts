import { z } from "zod";
import { targetCharacter } from "@/rules/core/characters/access";
import { audienceFor } from "@/rules/core/characters/actor";
import { defineAction } from "@/rules/core/command";
import { announce } from "@/rules/core/entries/notice";
import { rounded } from "@/rules/core/map/geometry";
import { type Phrase, phrase } from "@/rules/core/phrase";
import { refuse } from "@/rules/core/refusal";
import { idSchema, lineSchema, whole } from "@/rules/core/schemas";
import type { Transaction } from "@/rules/core/transaction";
import { bearingOf } from "../positions/bearing";
import { setLine, setSpot } from "../positions/field";
import { characters, type Figure } from "../characters/sheet";
import { FARTHEST } from "../positions/spot";
import { declarationShape, readyCharacter, requireAction, spendAction } from "./actions";
import { changeFighter } from "./fight";
import { mayWait, metresLeft, SMALL_DEEDS, sprintLength } from "./movement";
import { fighterIn } from "./order";
import { endTurn, endTurnIfSpent } from "./turns";

function readyFighter(tx: Transaction, characterId: string): Figure {
  const character = readyCharacter(tx, characterId);
  if (!fighterIn(tx.view, characterId))
    refuse("not-in-fight", { name: character.name }, "conflict");
  return character;
}

const wayShape = {
  characterId: idSchema,
  metres: whole(1, FARTHEST),
  /** Whom they close on or draw away from. */
  otherId: idSchema.optional(),
  away: z.boolean().default(false),
};
type Way = z.infer<z.ZodObject<typeof wayShape>>;

/** On a map or in a chase the distance is measured there, so the move is only told. */
function travel(tx: Transaction, mover: Figure, way: Way, gait: "move" | "sprint"): Phrase {
  const { id, name } = mover;
  const { metres, otherId, away } = way;
  if (otherId === id) refuse("moving-to-oneself");
  const other = otherId === undefined ? undefined : targetCharacter(tx, characters, otherId);
  const bearing = other && bearingOf(tx.view, id, other.id);
  if (other && bearing?.source === "field") {
    const nearer = Math.max(Math.min(1, bearing.metres), bearing.metres - metres);
    const apart = rounded(away ? Math.min(FARTHEST, bearing.metres + metres) : nearer);
    setLine(tx, id, other.id, { metres: apart });
    const told = phrase("moves-by", { name, gait, metres, other: other.name, apart });
    announce(tx, told, { audience: audienceFor(mover, other) });
  } else {
    announce(tx, phrase("moves", { name, gait, metres }), { audience: audienceFor(mover) });
  }
  changeFighter(tx, id, ({ tally }) => void (tally.moved += metres));
  endTurnIfSpent(tx, id);
  return phrase("moved", { name, gait });
}

const move = defineAction({
  type: "turn.move",
  who: "player",
  input: { ...wayShape, ...declarationShape },
  run(tx, { actions, moment, ...way }) {
    const mover = readyFighter(tx, way.characterId);
    const most = metresLeft(tx.view, mover.id, actions);
    spendAction(tx, mover.id, { actions, moment });
    if (way.metres > most) refuse("too-far-to-go", { most });
    return travel(tx, mover, way, "move");
  },
});

const sprint = defineAction({
  type: "turn.sprint",
  who: "player",
  input: { ...wayShape, moment: declarationShape.moment },
  run(tx, { moment, ...way }) {
    const mover = readyFighter(tx, way.characterId);
    const most = sprintLength(tx.view, mover.id);
    spendAction(tx, mover.id, { whole: true, moment });
    if (way.metres > most) refuse("too-far-to-go", { most });
    return travel(tx, mover, way, "sprint");
  },
});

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

export const DEED_COMMANDS = [move, sprint, act, wait];

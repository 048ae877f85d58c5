import { z } from "zod";
import { defineAction } from "@/rules/core/command";
import { type Phrase, phrase } from "@/rules/core/phrase";
import { promptsOf } from "@/rules/core/prompts/ask";
import { prompts } from "@/rules/core/prompts/prompt";
import { next, resume, storedData } from "@/rules/core/prompts/sequel";
import { refuse } from "@/rules/core/refusal";
import { idSchema } from "@/rules/core/schemas";
import type { Transaction } from "@/rules/core/transaction";
import { characters } from "../characters/sheet";
import { blastMark, cards } from "../checks/card";
import type { Card } from "../checks/card-schema";
import { keptFrom } from "../checks/kept";
import { offerLuck } from "../checks/luck";
import { settle } from "../checks/outcome";
import { reopenRoll, replaceCard, takeBack } from "../checks/overrule";
import { coverRow, withCover } from "../positions/bearing";
import { isConcealed } from "../positions/place";
import { requireCover } from "../positions/placing";
import { attackLands, callForDefence, defencePrompt, type Exchange } from "./exchange";

const BLIND = "attack-blind";

/** The card as the ruling leaves it, before anything has followed from it. */
function corrected(
  card: Card,
  targetId: string,
  cover: string,
  told: Phrase[],
  secret = false,
): Card {
  return {
    ...card,
    covers: card.covers?.map((each) => (each.id === targetId ? { ...each, cover } : each)),
    kept: keptFrom(card),
    damage: [],
    lines: [
      ...card.lines.filter(({ consequence }) => !consequence),
      ...told.map((line) => ({
        phrase: line,
        private: secret,
        consequence: false,
        ...(secret && { secret }),
      })),
    ],
  };
}

/** Takes a shot up again where it stood: at the target's answer, at a question of luck, or at its end. */
function shootAgain(
  tx: Transaction,
  entryId: string,
  card: Card,
  cover: string,
  dodge: boolean,
): void {
  const { roll } = card;
  const behind = (exchange: Exchange): Exchange => ({
    ...exchange,
    damage: withCover(tx.view, exchange.damage, cover),
  });
  const asked = promptsOf(tx, defencePrompt).find(({ data }) => data.cardId === entryId);
  if (asked) {
    tx.remove(prompts, asked.id);
    callForDefence(tx, { ...behind(asked.data), cardId: replaceCard(tx, entryId, card) });
    return;
  }
  if (!roll?.then || roll.outcome === "none") refuse("nothing-to-overrule", {}, "conflict");
  const exchange = behind(storedData(tx, attackLands, roll.then));
  reopenRoll(tx, entryId);
  if (dodge) {
    const lines = card.lines.filter((line) => line.phrase.code !== BLIND);
    const cardId = replaceCard(tx, entryId, { ...card, roll: null, lines });
    callForDefence(tx, { ...exchange, cardId });
    return;
  }
  const cardId = replaceCard(tx, entryId, card);
  tx.revise(cards, cardId, (copy) => {
    copy.roll = { ...roll, then: next(attackLands, { ...exchange, cardId }) };
  });
  if (roll.outcome === "pending") offerLuck(tx, cardId);
  else settle(tx, cardId, roll.ruled ? roll.outcome === "success" : undefined);
}

/**
 * The GM's last word on the cover of a shot's target, or of one who was caught in a blast. As with
 * any ruling, a copy replaces the card and what followed is run anew, with the faces already rolled.
 */
export const overruleCover = defineAction({
  type: "cover.overrule",
  who: "gm",
  input: {
    entryId: idSchema,
    targetId: idSchema,
    cover: idSchema,
    /** Gives back the dodge that a wall or a shut door took away. */
    dodge: z.boolean().default(false),
  },
  run(tx, { entryId, targetId, cover, dodge }) {
    const { data: card, struck } = tx.entry(cards, entryId);
    const was = card.covers?.find(({ id }) => id === targetId);
    if (struck || !was) refuse("no-cover-to-overrule", {}, "conflict");
    requireCover(tx, cover);
    const dodges = dodge && card.lines.some((line) => line.phrase.code === BLIND);
    if (was.cover === cover && !dodges) refuse("cover-already-so", {}, "conflict");
    if (!card.covers?.every(({ id }) => tx.find(characters, id)?.status === "active"))
      refuse("too-late-to-rule", {}, "conflict");

    const { name } = was;
    const names = { was: coverRow(tx.view, was.cover).name, cover: coverRow(tx.view, cover).name };
    if (card.blast) {
      const told = [phrase("blast-cover-ruled", { name, ...names })];
      const unseen = isConcealed(tx.view, targetId);
      takeBack(tx, blastMark(entryId));
      const cardId = replaceCard(tx, entryId, corrected(card, targetId, cover, told, unseen));
      resume(tx, card.blast, { cardId });
    } else {
      const told = [
        ...(was.cover === cover ? [] : [phrase("cover-ruled", names)]),
        ...(dodges ? [phrase("dodge-ruled")] : []),
      ];
      shootAgain(tx, entryId, corrected(card, targetId, cover, told), cover, dodges);
    }
    return phrase("cover-overruled", { name });
  },
});

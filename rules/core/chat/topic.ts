import { expressionRollSchema } from "@/rules/dice/notation/roll-schema";
import { rollExpression } from "@/rules/dice/notation/roll";
import { actorSchema, seenActor } from "../characters/actor";
import { defineCommand } from "../command";
import { defineEntry } from "../entries/kind";
import { notices } from "../entries/notice";
import { refuse } from "../refusal";
import { textSchema } from "../schemas";
import { defineTopic } from "../topic";
import { addressOf, addressSchema, audienceInput } from "./address";

export const chatEntries = defineEntry({
  kind: "chat",
  schema: addressSchema.extend({ text: textSchema }),
  view: ({ author, to, text }) => ({ author, to, text }),
  survivesUndo: true,
});
export type ChatEntries = typeof chatEntries;

export const diceEntries = defineEntry({
  kind: "dice",
  /** `speaker` is the character whose post the roll came with. */
  schema: addressSchema.extend({ roll: expressionRollSchema, speaker: actorSchema.optional() }),
  view: ({ author, to, roll, speaker }, viewer) => ({
    author,
    to,
    roll,
    speakerName: (speaker && seenActor(speaker, viewer)?.name) ?? null,
  }),
  thrown: ({ author, roll }) =>
    [...roll.parts, ...(roll.comparison?.parts ?? [])].flatMap((part) =>
      "dice" in part
        ? { seatId: author.seatId, sides: part.sides, faces: part.dice.map(({ face }) => face) }
        : [],
    ),
  survivesUndo: true,
});
export type DiceEntries = typeof diceEntries;

const say = defineCommand({
  type: "chat.say",
  who: "player",
  input: { text: textSchema, audience: audienceInput },
  run(tx, { text, audience: wanted }) {
    if (text.trim() === "") refuse("empty", { field: "text" });
    const { audience, ...address } = addressOf(tx, wanted);
    tx.log(chatEntries, { ...address, text }, audience);
  },
});

const roll = defineCommand({
  type: "dice.roll",
  who: "player",
  input: { expression: textSchema, audience: audienceInput },
  run(tx, { expression, audience: wanted }) {
    const { audience, ...address } = addressOf(tx, wanted);
    tx.log(diceEntries, { ...address, roll: rollExpression(expression, tx.dice) }, audience);
  },
});

export const chatTopic = defineTopic({
  commands: [say, roll],
  entries: [chatEntries, diceEntries, notices],
});

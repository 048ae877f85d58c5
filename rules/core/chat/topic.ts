import { expressionRollSchema } from "@/rules/dice/notation/roll-schema";
import { FATE_OFFSET } from "@/rules/dice/notation/expression";
import { rollTyped } from "@/rules/dice/notation/roll";
import { actorSchema, seenActor } from "../characters/actor";
import { defineCommand } from "../command";
import { defineEntry } from "../entries/kind";
import { notices } from "../entries/notice";
import { refuse } from "../refusal";
import { textSchema } from "../schemas";
import { defineTopic } from "../topic";
import { addressOf, addressSchema, audienceInput } from "./address";
import { voiceInput, voiceOf, voiceSchema } from "./voice";

export const chatEntries = defineEntry({
  kind: "chat",
  addressed: true,
  /** A line that was sent with no `voice` is simply its author's. */
  schema: addressSchema.extend({
    text: textSchema,
    voice: voiceSchema.optional(),
    speaker: actorSchema.optional(),
  }),
  view: ({ author, to, text, voice, speaker }, viewer) => ({
    author,
    to,
    text,
    voice: voice ?? null,
    speaker: speaker ? seenActor(speaker, viewer) : null,
  }),
  survivesUndo: true,
});
export type ChatEntries = typeof chatEntries;

export const diceEntries = defineEntry({
  kind: "dice",
  addressed: true,
  /** `speaker` is the character in whose voice or post it was rolled. */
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
        ? {
            seatId: author.seatId,
            sides: part.sides,
            faces: part.dice.map(({ face }) => (part.fate ? face + FATE_OFFSET : face)),
          }
        : [],
    ),
  survivesUndo: true,
});
export type DiceEntries = typeof diceEntries;

const say = defineCommand({
  type: "chat.say",
  who: "player",
  input: { text: textSchema, audience: audienceInput, voice: voiceInput },
  run(tx, { text, audience: wanted, voice }) {
    if (text.trim() === "") refuse("empty", { field: "text" });
    const { audience, ...address } = addressOf(tx, wanted);
    const isTableTalk = voice === "self" && audience === "all";
    const line = { ...address, ...voiceOf(tx, voice, audience), text };
    tx.log(chatEntries, line, isTableTalk ? "table" : audience);
  },
});

const roll = defineCommand({
  type: "dice.roll",
  who: "player",
  input: { expression: textSchema, audience: audienceInput, voice: voiceInput },
  run(tx, { expression, audience: wanted, voice }) {
    const { audience, ...address } = addressOf(tx, wanted);
    const { speaker } = voiceOf(tx, voice, audience);
    for (const roll of rollTyped(expression, tx.dice)) {
      tx.log(diceEntries, { ...address, roll, ...(speaker && { speaker }) }, audience);
    }
  },
});

export const chatTopic = defineTopic({
  commands: [say, roll],
  entries: [chatEntries, diceEntries, notices],
});

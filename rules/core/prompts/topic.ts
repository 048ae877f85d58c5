import { z } from "zod";
import { defineCommand } from "../command";
import { parseInput } from "../parse-input";
import { refuse } from "../refusal";
import { idSchema } from "../schemas";
import type { Table } from "../table";
import { defineTopic } from "../topic";
import { cancelPrompts, opened } from "./ask";
import { mayAnswer, type Prompt, prompts } from "./prompt";
import { setOrder, standingOrders } from "./standing-orders";
import { ownPrompts } from "./waiting";

/** Finds a prompt for the sender, and makes this commit a part of the action that raised it. */
function pickUp(table: Table, promptId: string): Prompt {
  const prompt = table.find(prompts, promptId);
  const visible = table.seenBy(table.sender).find<typeof prompts>("prompt", promptId);
  if (!prompt || !visible) refuse("prompt-closed", {}, "conflict");
  if (!mayAnswer(table, table.sender, prompt)) refuse("not-your-prompt", {}, "forbidden");
  table.action ??= { id: prompt.actionId ?? table.newId(), label: null };
  return prompt;
}

const answer = defineCommand({
  type: "prompt.answer",
  who: "player",
  input: { promptId: idSchema, answer: z.unknown() },
  run(table, input) {
    const { kind, data } = opened(table, pickUp(table, input.promptId));
    const parsed = parseInput(kind.answer, input.answer);
    table.remove(prompts, input.promptId);
    kind.resolve(table, data, parsed);
  },
});

const takeDefault = defineCommand({
  type: "prompt.default",
  who: "player",
  input: { promptId: idSchema },
  run(table, { promptId }) {
    const { kind, data } = opened(table, pickUp(table, promptId));
    table.remove(prompts, promptId);
    kind.resolve(table, data, kind.fallback(table, data));
  },
});

const cancel = defineCommand({
  type: "prompt.cancel",
  who: "gm",
  input: { promptId: idSchema },
  run(table, { promptId }) {
    pickUp(table, promptId);
    cancelPrompts(table, ({ id }) => id === promptId);
  },
});

export const promptsTopic = defineTopic({
  commands: [answer, takeDefault, cancel, setOrder],
  records: [prompts, standingOrders],
  awaits: (view) => ownPrompts(view).length,
});

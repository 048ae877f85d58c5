import { z } from "zod";
import { defineCommand } from "../command";
import { parseInput } from "../parse-input";
import { refuse } from "../refusal";
import { idSchema } from "../schemas";
import type { Transaction } from "../transaction";
import { defineTopic } from "../topic";
import { cancelPrompts, goOnFrom, opened } from "./ask";
import { mayAnswer, type Prompt, prompts } from "./prompt";
import { setStandingOrder, standingOrders } from "./standing-orders";

/** Finds a prompt for the sender, and goes on with the action that raised it. */
function pickUp(tx: Transaction, promptId: string, goOn: (prompt: Prompt) => void): void {
  const prompt = tx.find(prompts, promptId);
  const visible = tx.seenBy(tx.sender).find<typeof prompts>("prompt", promptId);
  if (!prompt || !visible) refuse("prompt-closed", {}, "conflict");
  if (!mayAnswer(tx, tx.sender, prompt)) refuse("not-your-prompt", {}, "forbidden");
  goOnFrom(tx, prompt, () => goOn(prompt));
}

const answer = defineCommand({
  type: "prompt.answer",
  who: "player",
  input: { promptId: idSchema, answer: z.unknown() },
  run(tx, input) {
    pickUp(tx, input.promptId, (prompt) => {
      const { kind, data } = opened(tx, prompt);
      const parsed = parseInput(kind.answer, input.answer);
      tx.remove(prompts, input.promptId);
      kind.resolve(tx, data, parsed);
    });
  },
});

const takeDefault = defineCommand({
  type: "prompt.default",
  who: "player",
  input: { promptId: idSchema },
  run(tx, { promptId }) {
    pickUp(tx, promptId, (prompt) => {
      const { kind, data } = opened(tx, prompt);
      tx.remove(prompts, promptId);
      kind.resolve(tx, data, kind.fallback(tx, data));
    });
  },
});

const cancel = defineCommand({
  type: "prompt.cancel",
  who: "gm",
  input: { promptId: idSchema },
  run(tx, { promptId }) {
    pickUp(tx, promptId, () => cancelPrompts(tx, ({ id }) => id === promptId));
  },
});

export const promptsTopic = defineTopic({
  commands: [answer, takeDefault, cancel, setStandingOrder],
  records: [prompts, standingOrders],
});

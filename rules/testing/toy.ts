import { z } from "zod";
import { defineCharacters } from "@/rules/core/characters/character";
import { defineAction } from "@/rules/core/command";
import { announce } from "@/rules/core/entries/notice";
import { both } from "@/rules/core/localized";
import type { Params, Phrase } from "@/rules/core/phrase";
import { ask, requireUnblocked } from "@/rules/core/prompts/ask";
import { definePrompt } from "@/rules/core/prompts/kind";
import { defineSequel, next, resume, storedSequelSchema } from "@/rules/core/prompts/sequel";
import { defineStandingOrder, standingOrderOf } from "@/rules/core/prompts/standing-orders";
import { defineRuleset } from "@/rules/core/ruleset";
import type { Transaction } from "@/rules/core/transaction";
import { defineTopic } from "@/rules/core/topic";
import { checkpoint, rewind } from "@/rules/core/undo/checkpoint";

/** The smallest game that uses all of the core's plumbing: characters with two numbers. */

/** Nobody reads this game, so its codes have no messages. */
const phrase = (code: string, params: Params = {}): Phrase => ({ code, params });

const stat = z.enum(["gold", "fame"]);
export const toyCharacters = defineCharacters({
  sheet: z.record(stat, z.number().min(0).max(1000)),
  outward: ({ sheet }) => ({ fame: sheet.fame }),
});

const gainSchema = z.object({ characterId: z.string(), stat, by: z.number() });

function gain(tx: Transaction, { characterId, stat, by }: z.infer<typeof gainSchema>): void {
  tx.update(toyCharacters, characterId, ({ sheet }) => void (sheet[stat] += by));
  announce(tx, phrase("gained", { stat, by }));
}

const tip = defineSequel({
  kind: "tip",
  data: z.object({ characterId: z.string(), gold: z.number() }),
  run: (tx, { characterId, gold }) => gain(tx, { characterId, stat: "gold", by: gold }),
});

const thanks = definePrompt({
  kind: "thanks",
  data: z.object({ then: storedSequelSchema }),
  answer: z.null(),
  view: () => ({}),
  fallback: () => null,
  resolve: (tx, { then }) => resume(tx, then, null),
});

const standingBet = defineStandingOrder("bet", z.boolean());

const bet = definePrompt({
  kind: "bet",
  data: gainSchema,
  answer: z.boolean(),
  view: ({ by }) => ({ by }),
  fallback: () => false,
  standing: (tx, { characterId }) => standingOrderOf(tx, standingBet, characterId),
  resolve(tx, data, accepted) {
    if (!accepted) return;
    gain(tx, { ...data, by: data.by * tx.dice.roll(6) });
    checkpoint(tx, data.characterId);
    gain(tx, { ...data, by: 100 });
  },
});

const commands = [
  defineAction({
    type: "gain",
    who: "player",
    input: gainSchema.shape,
    run(tx, input) {
      requireUnblocked(tx, tx.get(toyCharacters, input.characterId));
      gain(tx, input);
      return phrase("gain", { stat: input.stat });
    },
  }),
  defineAction({
    type: "offer",
    who: "gm",
    input: { ...gainSchema.shape, blocks: z.array(z.string()).default([]) },
    run(tx, { blocks, ...data }) {
      gain(tx, data);
      ask(tx, bet, { characterId: data.characterId, data, blocks });
      return phrase("offer");
    },
  }),
  defineAction({
    type: "tip",
    who: "gm",
    input: { characterId: z.string(), gold: z.number() },
    run(tx, data) {
      ask(tx, thanks, { characterId: data.characterId, data: { then: next(tip, data) } });
      return phrase("tip");
    },
  }),
  defineAction({
    type: "rewind",
    who: "gm",
    input: { characterId: z.string() },
    run(tx, { characterId }) {
      rewind(tx, characterId);
      return phrase("rewind");
    },
  }),
];

const sheet = (): unknown => ({ gold: 0, fame: 0 });

export const toy = defineRuleset({
  id: "toy",
  name: both("Toy", "Игрушка"),
  topics: [
    defineTopic({
      commands,
      records: [toyCharacters],
      prompts: [bet, thanks],
      sequels: [tip],
      standingOrders: [standingBet],
    }),
  ],
  plainSheet: sheet,
  templates: () => [
    { id: "hero", npc: false, name: both("Hero", "Герой"), blurb: both("", ""), sheet },
    { id: "rat", npc: true, name: both("Rat", "Крыса"), blurb: both("", ""), sheet },
  ],
});

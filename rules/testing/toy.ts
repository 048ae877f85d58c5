import { z } from "zod";
import { defineCharacters } from "@/rules/core/characters/character";
import { defineAction } from "@/rules/core/command";
import { announce } from "@/rules/core/entries/notice";
import { both } from "@/rules/core/localized";
import { phrase } from "@/rules/core/phrase";
import { ask, requireUnblocked } from "@/rules/core/prompts/ask";
import { definePrompt } from "@/rules/core/prompts/kind";
import { defineOrder, orderOf } from "@/rules/core/prompts/standing-orders";
import { defineRuleset } from "@/rules/core/ruleset";
import type { Table } from "@/rules/core/table";
import { defineTopic } from "@/rules/core/topic";
import { checkpoint, rewind } from "@/rules/core/undo/checkpoint";

/** The smallest game that uses all of the core's plumbing: characters with two numbers. */

const stat = z.enum(["gold", "fame"]);
export const toyCharacters = defineCharacters({
  sheet: z.record(stat, z.number().min(0).max(1000)),
  outward: ({ sheet }) => ({ fame: sheet.fame }),
});

const gainSchema = z.object({ characterId: z.string(), stat, by: z.number() });

function gain(table: Table, { characterId, stat, by }: z.infer<typeof gainSchema>): void {
  table.update(toyCharacters, characterId, ({ sheet }) => void (sheet[stat] += by));
  announce(table, phrase("gained", { stat, by }));
}

const betOrder = defineOrder("bet", z.boolean());

const bet = definePrompt({
  kind: "bet",
  data: gainSchema,
  answer: z.boolean(),
  view: ({ by }) => ({ by }),
  fallback: () => false,
  standing: (table, { characterId }) => orderOf(table, betOrder, characterId),
  resolve(table, data, accepted) {
    if (!accepted) return;
    gain(table, { ...data, by: data.by * table.dice.roll(6) });
    checkpoint(table, data.characterId);
    gain(table, { ...data, by: 100 });
  },
});

const commands = [
  defineAction({
    type: "gain",
    who: "player",
    input: gainSchema.shape,
    run(table, input) {
      requireUnblocked(table, table.get(toyCharacters, input.characterId));
      gain(table, input);
      return phrase("gain", { stat: input.stat });
    },
  }),
  defineAction({
    type: "offer",
    who: "gm",
    input: { ...gainSchema.shape, blocks: z.array(z.string()).default([]) },
    run(table, { blocks, ...data }) {
      gain(table, data);
      ask(table, bet, { characterId: data.characterId, data, blocks });
      return phrase("offer");
    },
  }),
  defineAction({
    type: "rewind",
    who: "gm",
    input: { characterId: z.string() },
    run(table, { characterId }) {
      rewind(table, characterId);
      return phrase("rewind");
    },
  }),
];

const sheet = (): unknown => ({ gold: 0, fame: 0 });

export const toy = defineRuleset({
  id: "toy",
  name: both("Toy", "Игрушка"),
  topics: [defineTopic({ commands, records: [toyCharacters], prompts: [bet], orders: [betOrder] })],
  templates: () => [
    { id: "hero", npc: false, name: both("Hero", "Герой"), blurb: both("", ""), sheet },
    { id: "rat", npc: true, name: both("Rat", "Крыса"), blurb: both("", ""), sheet },
  ],
});

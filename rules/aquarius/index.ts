import { z } from "zod";
import { defineCharacters } from "@/rules/core/characters/character";
import { both } from "@/rules/core/localized";
import { defineRuleset } from "@/rules/core/ruleset";
import { type CommandOf, defineTopic } from "@/rules/core/topic";

const TOPICS = [
  defineTopic({ records: [defineCharacters({ sheet: z.object({}), outward: () => null })] }),
] as const;

export const aquarius = defineRuleset({
  id: "aquarius",
  name: both("Aquarius", "Водолей"),
  topics: TOPICS,
  templates: () => [],
});

export type AquariusCommand = CommandOf<(typeof TOPICS)[number]>;

import { z } from "zod";
import { defineCharacters } from "@/rules/core/characters/character";
import { both } from "@/rules/core/localized";
import { defineRuleset } from "@/rules/core/ruleset";
import { type CommandOf, defineTopic } from "@/rules/core/topic";

const TOPICS = [
  defineTopic({ records: [defineCharacters({ sheet: z.object({}), outward: () => null })] }),
] as const;

export const zone = defineRuleset({
  id: "zone",
  name: both("Zone", "Зона"),
  topics: TOPICS,
  templates: () => [],
});

export type ZoneCommand = CommandOf<(typeof TOPICS)[number]>;

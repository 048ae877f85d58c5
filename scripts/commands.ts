// Prints a game's commands for authors of scripts: `npx tsx scripts/commands.ts aquarius`.
import { isRulesetId, RULESET_IDS, RULESETS } from "@/rules/registry";
import { jsonSchema } from "./reference/signature";

const [id = ""] = process.argv.slice(2);
if (!isRulesetId(id)) {
  console.error(`Name a game: ${RULESET_IDS.join(" or ")}.`);
  process.exit(2);
}

const { commands, prompts } = RULESETS[id];
const reference = {
  commands: [...commands.values()]
    .filter(({ who }) => who !== "server")
    .map(({ type, who, schema }) => ({ type, who, schema: jsonSchema(schema) })),
  answers: [...prompts.values()].map(({ kind, answer }) => ({ kind, schema: jsonSchema(answer) })),
};
console.log(JSON.stringify(reference, null, 2));

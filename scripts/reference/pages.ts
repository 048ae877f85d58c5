import type { Command } from "@/rules/core/command";
import type { Ruleset } from "@/rules/core/ruleset";
import { CORE_TOPICS } from "@/rules/core/topics";
import { RULESETS } from "@/rules/registry";
import { fieldsOf, jsonSchema, signature } from "./signature";

const SENDERS = { gm: "GM", player: "player", anyone: "any seat" };
const NOTE =
  "`npm run reference` writes this page from the schemas. [The API](../api.md#commands) says how to send a command, and what the shared fields mean.";

const code = (text: string): string => `\`${text.replaceAll("|", "\\|")}\``;

function section(title: string, heads: string[], rows: string[][]): string[] {
  if (rows.length === 0) return [];
  const sorted = rows.toSorted(([a = ""], [b = ""]) => (a < b ? -1 : 1));
  const lines = [heads, heads.map(() => "---"), ...sorted].map((row) => `| ${row.join(" | ")} |`);
  return [`## ${title}`, lines.join("\n")];
}

function commandRows(commands: readonly Command[]): string[][] {
  return commands.flatMap(({ type, who, schema, isAction }) => {
    if (who === "server") return [];
    const fields = fieldsOf(jsonSchema(schema)).filter(
      (field) => !field.startsWith(`type: "${type}"`),
    );
    return [[code(type), SENDERS[who], isAction ? "yes" : "", fields.map(code).join("<br>")]];
  });
}

function page(title: string, commands: readonly Command[], more: string[] = []): string {
  const heads = ["Command", "From", "An action", "Fields"];
  const table = section("Commands", heads, commandRows(commands));
  return `${[`# ${title}`, NOTE, ...table, ...more].join("\n\n")}\n`;
}

const CORE_COMMANDS = CORE_TOPICS.flatMap(({ commands = [] }): readonly Command[] => commands);

function gamePage({ name, commands, prompts, standingOrders }: Ruleset): string {
  const own = [...commands.values()].filter((command) => !CORE_COMMANDS.includes(command));
  const answers = [...prompts].map(([kind, { answer }]) => [kind, signature(jsonSchema(answer))]);
  const orders = [...standingOrders].map(([kind, { schema }]) => [
    kind,
    signature(jsonSchema(schema)),
  ]);
  return page(`The commands of ${name.en}`, own, [
    ...section(
      "Prompts",
      ["Kind", "`answer` of `prompt.answer`"],
      answers.map((row) => row.map(code)),
    ),
    ...section(
      "Standing orders",
      ["Order", "`value` of `order.set`"],
      orders.map((row) => row.map(code)),
    ),
  ]);
}

/** The text of each page, under its path. */
export function referencePages(): [path: string, text: string][] {
  return [
    ["docs/commands/core.md", page("The commands of every game", CORE_COMMANDS)],
    ...Object.values(RULESETS).map((ruleset): [string, string] => [
      `docs/commands/${ruleset.id}.md`,
      gamePage(ruleset),
    ]),
  ];
}

// Tells the type checker which message keys exist, and which commands a screen may send: one
// declaration for each game's own program, and one with every game, for the whole project.
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { Messages, type MessageTree } from "@/server/messages";

const FOLDER = ".types";
export const GAMES = readdirSync("client/games");

function shapeOf(tree: MessageTree): string {
  const fields = Object.entries(tree).map(
    ([key, branch]) =>
      `${JSON.stringify(key)}: ${typeof branch === "string" ? "string" : shapeOf(branch)};`,
  );
  return `{ ${fields.join(" ")} }`;
}

const texts = GAMES.map((game) => `"${game}": ${shapeOf(new Messages().load("en", game))};`);
const textsOf = (games: string[]): string => games.map((game) => `Texts["${game}"]`).join(" & ");

/** The rules of every game are in every program, so their codes are not narrowed. */
function declaration(games: string[]): string {
  return `import type { MessageKeys, NestedKeyOf } from "next-intl";
import type { GameCommands } from "@/rules/registry";

interface Texts { ${texts.join("\n")} }
type Every = ${textsOf(GAMES)};

declare module "next-intl" {
  interface AppConfig { Messages: ${textsOf(games)} }
}
declare global {
  interface Scope {
    command: GameCommands[${games.map((game) => `"${game}"`).join(" | ")}];
    message: MessageKeys<Every, NestedKeyOf<Every>>;
    refusal: keyof Every["refusal"];
    phrase: keyof Every["phrase"];
  }
}
`;
}

mkdirSync(FOLDER, { recursive: true });
writeFileSync(`${FOLDER}/all.d.ts`, declaration(GAMES));
for (const game of GAMES) writeFileSync(`${FOLDER}/${game}.d.ts`, declaration([game]));

import type { AnyCommand } from "@/rules/registry";

export interface Message {
  text: string;
  /** "all", "table", "gm", or seats' ids with commas between. */
  to: string;
  /** "self", "narrator", or a character's id. */
  voice: string;
  /** The scene of its first letter. */
  begunIn: string | null;
}

/** `/к` is `/r` typed on a Russian layout, and `/р` is how it sounds. */
const ROLL = /^\s*\/(?:roll|r|к|р)(?:\s+|$|(?=[\d(]))/i;

export function expressionIn(text: string): string | null {
  return ROLL.test(text) ? text.replace(ROLL, "") : null;
}

const COMMAND = /^\s*\/\s?\p{L}+\s+\S/u;

/** Other tables whisper with `/w Name …`. Here that is no command, and everyone would read it. */
export function isStrayCommand({ text, to }: Pick<Message, "text" | "to">): boolean {
  return COMMAND.test(text) && !ROLL.test(text) && !isWhisper(to);
}

export function isCharacter(voice: string): boolean {
  return voice !== "self" && voice !== "narrator";
}

export function isWhisper(to: string): boolean {
  return to !== "all" && to !== "table";
}

/** Table talk and whispers reach the same people from any scene. */
export function staysInScene({ text, to, voice }: Message): boolean {
  return to === "all" && (voice !== "self" || expressionIn(text) !== null);
}

export function commandOf({ text, to, voice: named }: Message): AnyCommand {
  const voice = named === "self" || named === "narrator" ? named : { characterId: named };
  // Narration for everyone does not carry over to a character's line.
  const reach = to === "table" && named !== "narrator" ? "all" : to;
  const audience =
    reach === "all" || reach === "table" || reach === "gm" ? reach : reach.split(",");
  const expression = expressionIn(text);
  return expression === null
    ? { type: "chat.say", text, audience, voice }
    : { type: "dice.roll", expression, audience, voice };
}

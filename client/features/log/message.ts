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

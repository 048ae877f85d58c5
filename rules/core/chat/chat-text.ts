import type { RolledPart } from "@/rules/dice/notation/roll-schema";
import type { ViewOf } from "../records/kind";
import type { Words } from "../words";
import type { Address } from "./address";
import type { ChatEntries, DiceEntries } from "./topic";

/** "Vera", or "Vera, whispering to Gleb". */
function speakerText({ author, to }: Address, { t }: Words): string {
  if (to === null) return author.name;
  return `${author.name} (${t("log.whisper", { count: to.length, names: to.join(", ") })})`;
}

const SIGNS: Record<string, string> = { "-": "−", "*": "×", "/": "÷", ">=": "≥", "<=": "≤" };

export function sign(symbol: string): string {
  return SIGNS[symbol] ?? symbol;
}

export function partText(part: RolledPart): string {
  if (part.kind === "number") return String(part.value);
  if (part.kind === "sign") return sign(part.sign);
  return `[${part.dice.map(({ face, kept }) => (kept ? face : `(${face})`)).join(" ")}]`;
}

export function chatText(shown: ViewOf<ChatEntries>, words: Words): string {
  return words.t("log.says", { name: speakerText(shown, words), text: shown.text });
}

export function diceText(shown: ViewOf<DiceEntries>, words: Words): string {
  const { expression, parts, total, comparison } = shown.roll;
  const name = shown.speakerName ?? speakerText(shown, words);
  const faces = parts.map(partText).join(" ");
  const line = words.t("log.rolls", { name, expression, faces, total });
  if (!comparison) return line;
  return `${line}. ${words.t(comparison.success ? "log.success" : "log.failure")}`;
}

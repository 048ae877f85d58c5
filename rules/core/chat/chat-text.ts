import type { ExpressionRoll, RolledPart } from "@/rules/dice/notation/roll-schema";
import type { ViewOf } from "../records/kind";
import type { Words } from "../words";
import type { Address } from "./address";
import type { ChatEntries, DiceEntries } from "./topic";

/** "Vera", or "Vera (Dasha, Whisper to Gleb)". */
function speakerText(
  name: string,
  remarks: (string | false)[],
  { to }: Address,
  { t }: Words,
): string {
  const whisper = to && t("log.whisper", { count: to.length, names: to.join(", ") });
  const told = [...remarks, whisper].filter(Boolean).join(", ");
  return told ? `${name} (${told})` : name;
}

const SIGNS: Record<string, string> = {
  "-": "−",
  "*": "×",
  "/": "÷",
  ">=": "≥",
  "<=": "≤",
  "<>": "≠",
};

export function sign(symbol: string): string {
  return SIGNS[symbol] ?? symbol;
}

export function partText(part: RolledPart): string {
  if (part.kind === "number") return String(part.value);
  if (part.kind === "sign") return sign(part.sign);
  if (part.kind === "label") return part.text;
  return `[${part.dice.map(({ face, kept }) => (kept ? face : `(${face})`)).join(" ")}]`;
}

/** "4d6kh3", or "4d6kh3 (2/6)" for the second of six. */
export function rollName({ expression, repeat }: ExpressionRoll): string {
  return repeat ? `${expression} (${repeat.number}/${repeat.of})` : expression;
}

export function chatText(shown: ViewOf<ChatEntries>, words: Words): string {
  const { t } = words;
  const { author, voice, speaker, text } = shown;
  if (voice === "narrator")
    return `${speakerText(t("speech.narration"), [], shown, words)}: ${text}`;
  const name = voice === "character" ? (speaker?.name ?? t("table.someone")) : author.name;
  const remarks = [name !== author.name && author.name, voice === "self" && t("speech.aside")];
  return t("log.says", { name: speakerText(name, remarks, shown, words), text });
}

export function diceText(shown: ViewOf<DiceEntries>, words: Words): string {
  const { parts, total, comparison } = shown.roll;
  const expression = rollName(shown.roll);
  const name = speakerText(shown.speakerName ?? shown.author.name, [], shown, words);
  const faces = parts.map(partText).join(" ");
  const line = words.t("log.rolls", { name, expression, faces, total });
  if (!comparison) return line;
  return `${line}. ${words.t(comparison.success ? "log.success" : "log.failure")}`;
}

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { DiceRow, Total } from "@/client/ui/dice";
import type { DiceEntries } from "@/rules/core/chat/topic";
import type { RolledPart } from "@/rules/dice/notation/roll-schema";
import { EntryHead } from "@/client/kit/entries/entry-head";
import { entryCard, type EntryProps } from "@/client/kit/slots/slots";
import { speakerText, Whisper } from "./speaker";

const SIGNS: Record<string, string> = { "-": "−", "*": "×", "/": "÷", ">=": "≥", "<=": "≤" };

function sign(symbol: string): string {
  return SIGNS[symbol] ?? symbol;
}

function partText(part: RolledPart): string {
  if (part.kind === "number") return String(part.value);
  if (part.kind === "sign") return sign(part.sign);
  return `[${part.dice.map(({ face, kept }) => (kept ? face : `(${face})`)).join(" ")}]`;
}

function Rolled({ parts }: { parts: RolledPart[] }): ReactNode {
  return parts.map((part, index) =>
    part.kind === "dice" ? (
      <DiceRow
        key={index}
        sides={part.sides}
        faces={part.dice.map(({ face, kept, exploded }) => ({
          face,
          dropped: !kept,
          tone: exploded ? "amber" : "plain",
        }))}
      />
    ) : (
      <span key={index} className="font-medium">
        {partText(part)}
      </span>
    ),
  );
}

function TypedDice({ entry }: EntryProps<DiceEntries>): ReactNode {
  const t = useTranslations("log");
  const { author, speakerName, to, roll } = entry.view;
  const { comparison } = roll;
  return (
    <>
      <Whisper to={to} />
      <EntryHead
        name={speakerName ?? author.name}
        what={roll.expression}
        outcome={comparison && t(comparison.success ? "success" : "failure")}
        tone={comparison?.success ? "good" : "harm"}
      />
      <div className="flex flex-wrap items-center justify-end gap-x-3">
        <div className="flex min-w-0 flex-auto flex-wrap items-center gap-1.5">
          <Rolled parts={roll.parts} />
          {comparison?.parts.some(({ kind }) => kind === "dice") && (
            <>
              {sign(comparison.comparator)} <Rolled parts={comparison.parts} />
            </>
          )}
        </div>
        <Total value={roll.total}>
          {comparison && `${sign(comparison.comparator)} ${comparison.total}`}
        </Total>
      </div>
    </>
  );
}

export const diceCard = entryCard<DiceEntries>({
  kind: "dice",
  Card: TypedDice,
  text(shown, words) {
    const { expression, parts, total, comparison } = shown.roll;
    const name = shown.speakerName ?? speakerText(shown, words);
    const line = words.t("log.rolls", {
      name,
      expression,
      faces: parts.map(partText).join(" "),
      total,
    });
    return comparison
      ? `${line}. ${words.t(comparison.success ? "log.success" : "log.failure")}`
      : line;
  },
});

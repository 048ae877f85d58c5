import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { DiceRow, Total } from "@/client/ui/dice";
import { partText, rollName, sign } from "@/rules/core/chat/chat-text";
import type { DiceEntries } from "@/rules/core/chat/topic";
import type { RolledPart } from "@/rules/dice/notation/roll-schema";
import { EntryHead } from "@/client/kit/entries/entry-head";
import { entryCard, type EntryProps } from "@/client/kit/slots/slots";
import { Whisper } from "./speaker";

function Rolled({ parts }: { parts: RolledPart[] }): ReactNode {
  return parts.map((part, index) =>
    part.kind === "dice" ? (
      <DiceRow
        key={index}
        sides={part.sides}
        faces={part.dice.map(({ face, kept, exploded }) => ({
          face,
          fate: part.fate,
          dropped: !kept,
          tone: exploded ? "amber" : "plain",
        }))}
      />
    ) : (
      <span key={index} className={part.kind === "label" ? "text-xs text-quiet" : "font-medium"}>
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
        what={rollName(roll)}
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
});

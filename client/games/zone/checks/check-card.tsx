import type { ReactNode } from "react";
import { EntryHead } from "@/client/kit/entries/entry-head";
import type { EntryProps } from "@/client/kit/slots/slots";
import { useWords } from "@/client/kit/words";
import { Total } from "@/client/ui/dice";
import type { CheckCards } from "@/rules/zone/checks/card";
import { titleOf, outcomeOf, againstOf } from "@/rules/zone/checks/check-text";
import { sidesOf } from "@/rules/zone/characters/check-kinds";
import { RuleOnCritical } from "./rule-on-critical";
import { ThrowLine } from "./throw-line";

const TONES = { success: "good", failure: "harm", pending: "amber", none: "plain" } as const;

export function CheckCard({ entry }: EntryProps<CheckCards>): ReactNode {
  const words = useWords();
  const { view: shown } = entry;
  return (
    <>
      <EntryHead
        name={shown.actor?.name}
        what={titleOf(shown, words)}
        outcome={outcomeOf(shown, words)}
        tone={TONES[shown.outcome]}
      />
      {shown.question && <p className="text-sm">{shown.question}</p>}
      <ThrowLine roll={shown.roll} sides={sidesOf(shown.test)} ruled={shown.ruled}>
        <Total value={shown.roll.total}>{againstOf(shown, words)}</Total>
      </ThrowLine>
      {shown.ruled && <p className="text-xs text-amber">{words.t("checks.ruled")}</p>}
      <RuleOnCritical entry={entry} throws={[shown.roll]} />
    </>
  );
}

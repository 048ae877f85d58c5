import type { ReactNode } from "react";
import { EntryHead } from "@/client/kit/entries/entry-head";
import type { EntryProps } from "@/client/kit/slots/slots";
import { useWords, type Words } from "@/client/kit/words";
import { Total } from "@/client/ui/dice";
import type { ViewOf } from "@/rules/core/records/kind";
import type { CheckCards } from "@/rules/zone/checks/card";
import { sidesOf, TEST_NAMES } from "@/rules/zone/checks/kinds";
import { RuleOnCritical } from "./rule-on-critical";
import { ThrowLine } from "./throw-line";

type Shown = ViewOf<CheckCards>;

const TONES = { success: "good", failure: "harm", pending: "amber", none: "plain" } as const;

function titleOf({ purpose, test }: Shown, words: Words): string {
  return purpose ? words.phrase(purpose) : words.localized(TEST_NAMES[test]);
}

function outcomeOf({ outcome }: Shown, { t }: Words): string {
  return outcome === "none" ? "" : t(`checks.outcome.${outcome}`);
}

function againstOf({ target, secretTarget, outcome }: Shown, { t }: Words): string {
  if (outcome === "none" || outcome === "pending") return "";
  if (target === null) return t("checks.versusSecret");
  return t(secretTarget ? "checks.versusHidden" : "checks.versus", { target });
}

export function checkText(shown: Shown, words: Words): string {
  const critical = shown.roll.die?.critical;
  return [
    `${shown.actor?.name ?? words.t("table.someone")}: ${titleOf(shown, words)}`,
    shown.question,
    `${shown.roll.total} ${againstOf(shown, words)}`.trim(),
    outcomeOf(shown, words),
    critical && words.t(`checks.critical.${critical}`),
    shown.ruled && words.t("checks.ruled"),
  ]
    .filter(Boolean)
    .join(" · ");
}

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
      <ThrowLine roll={shown.roll} sides={sidesOf(shown.test)}>
        <Total value={shown.roll.total}>{againstOf(shown, words)}</Total>
      </ThrowLine>
      {shown.ruled && <p className="text-xs text-amber">{words.t("checks.ruled")}</p>}
      <RuleOnCritical entry={entry} throws={[shown.roll]} />
    </>
  );
}

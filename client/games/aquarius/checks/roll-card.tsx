import type { ReactNode } from "react";
import { EntryHead } from "@/client/kit/entries/entry-head";
import type { EntryProps } from "@/client/kit/slots/slots";
import { useWords } from "@/client/kit/words";
import { Total } from "@/client/ui/dice";
import type { Cards } from "@/rules/aquarius/checks/card";
import type { HandView, RollView } from "@/rules/aquarius/checks/card-view";
import { DamageLines } from "../wounds/damage-lines";
import { deedOf, nameOf, subjectOf, targetOf, verdictOf } from "@/rules/aquarius/checks/card-text";
import { HandDice } from "./hand";
import { partLabel, PoolChips } from "./pool-chips";

function HandLines({ hand, children }: { hand: HandView; children?: ReactNode }): ReactNode {
  return (
    <>
      {hand.dice && <PoolChips parts={hand.dice.parts} />}
      <div className="flex items-center justify-between gap-3">
        {hand.dice ? <HandDice {...hand.dice} /> : <span />}
        <Total value={hand.total}>{children}</Total>
      </div>
    </>
  );
}

function RollLines({ roll }: { roll: RollView }): ReactNode {
  const words = useWords();
  const { t } = words;
  const { opponent, difficulty, second } = roll;
  return (
    <>
      <HandLines hand={roll.hand}>{targetOf(roll, words)}</HandLines>
      {roll.secretDifficulty && (
        <p className="text-xs text-secret">{t("checks.secretDifficulty")}</p>
      )}
      {second && (
        <p className="text-xs text-quiet">
          {partLabel(second, words)} {second.difficulty}
        </p>
      )}
      {opponent && (
        <div className="flex flex-col gap-2 border-t border-line pt-2">
          <div className="flex items-center justify-between gap-3">
            <p className="text-xs text-quiet">
              {t("checks.opposes", { name: nameOf(opponent.actor, words) })}
              {difficulty !== null &&
                difficulty > opponent.total &&
                ` · ${t("checks.floor", { difficulty })}`}
            </p>
            {!opponent.dice && <Total value={opponent.total} />}
          </div>
          {opponent.dice && <HandLines hand={opponent} />}
        </div>
      )}
      {roll.ruled && <p className="text-xs font-bold text-amber">{t("checks.ruled")}</p>}
    </>
  );
}

export function RollCard({ entry: { view: card } }: EntryProps<Cards>): ReactNode {
  const words = useWords();
  const verdict = verdictOf(card, words);
  return (
    <>
      <EntryHead
        name={subjectOf(card)?.name}
        what={deedOf(card, words)}
        outcome={verdict?.text}
        tone={verdict?.tone}
      />
      {card.question && <p className="text-sm text-quiet">{card.question}</p>}
      {card.roll && <RollLines roll={card.roll} />}
      {card.damage.length > 0 && <DamageLines card={card} />}
      {card.lines.map((line, index) => (
        <p key={index} className="text-sm text-quiet">
          {words.phrase(line)}
        </p>
      ))}
    </>
  );
}

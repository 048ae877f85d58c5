import { clsx } from "clsx";
import type { ReactNode } from "react";
import { EntryHead } from "@/client/kit/entries/entry-head";
import type { EntryProps } from "@/client/kit/slots/slots";
import { useWords } from "@/client/kit/words";
import { Total } from "@/client/ui/dice";
import { signed } from "@/client/ui/figures";
import { titleOf, outcomeOf, defenceOf } from "@/rules/zone/attacks/attack-text";
import type { AttackCards } from "@/rules/zone/attacks/card";
import type { ThrowView } from "@/rules/zone/checks/throw";
import { RuleOnCritical } from "../checks/rule-on-critical";
import { CriticalChip, PartChips, ThrowDie, ThrowLine } from "../checks/throw-line";

interface BulletProps {
  roll: ThrowView;
  hit: boolean | undefined;
  burst: boolean;
  index: number;
}

function Bullet({ roll, hit, burst, index }: BulletProps): ReactNode {
  const { t } = useWords();
  const penalty = roll.die?.parts.find(({ rule }) => rule === "burst");
  return (
    <li
      className={clsx(
        "flex min-w-13 flex-col items-center rounded-lg border px-1 py-1",
        hit ? "border-good/70" : "border-line",
      )}
    >
      <ThrowDie roll={roll} index={index} />
      {burst && roll.die && (
        <span className={clsx("text-xs leading-4", penalty ? "text-harm" : "text-quiet")}>
          {signed(penalty?.value ?? 0)}
        </span>
      )}{" "}
      <strong className="text-lg leading-6">
        {roll.total < 0 ? signed(roll.total) : roll.total}
      </strong>{" "}
      {hit !== undefined && (
        <span className={clsx("text-[0.75rem] leading-4", hit ? "text-good" : "text-quiet")}>
          {t(hit ? "attacks.hit" : "attacks.miss")}
        </span>
      )}
    </li>
  );
}

export function AttackCard({ entry }: EntryProps<AttackCards>): ReactNode {
  const words = useWords();
  const { view: shown } = entry;
  const { dice, hits, defence, floor } = shown;
  const landed = hits?.includes(true) ? "good" : "quiet";
  const criticals = [...new Map(dice.map((roll) => [roll.die?.critical, roll])).values()];
  return (
    <>
      <EntryHead
        name={shown.actor?.name}
        what={titleOf(shown, words)}
        outcome={outcomeOf(shown, words)}
        tone={hits ? landed : "amber"}
      />
      <div className="flex flex-wrap items-end justify-between gap-x-2">
        <ol className="flex min-w-0 flex-wrap gap-1">
          {dice.map((roll, index) => (
            <Bullet
              key={index}
              roll={roll}
              burst={shown.mode === "burst"}
              hit={shown.withdrawn ? undefined : hits?.[index]}
              index={index}
            />
          ))}
        </ol>
        <span className="ml-auto text-sm text-quiet">
          {words.t("checks.versus", { target: Math.max(floor, defence?.roll.total ?? floor) })}
        </span>
      </div>
      <PartChips parts={dice.slice(0, 2).at(-1)?.die?.parts ?? []}>
        {(shown.ruled ? [] : criticals).map((roll, index) => (
          <CriticalChip key={index} roll={roll} />
        ))}
      </PartChips>
      {defence && (
        <div className="flex flex-col gap-1 border-t pt-1.5">
          {defence.roll.die && <p className="text-sm text-quiet">{defenceOf(shown, words)}</p>}
          {defence.roll.die ? (
            <ThrowLine roll={defence.roll}>
              <Total value={defence.roll.total} />
            </ThrowLine>
          ) : (
            <div className="flex items-center justify-between gap-2 text-sm text-quiet">
              {defenceOf(shown, words)} <Total value={defence.roll.total} />
            </div>
          )}
        </div>
      )}
      {shown.ruled && <p className="text-xs text-amber">{words.t("checks.ruled")}</p>}
      <RuleOnCritical entry={entry} throws={defence ? [...dice, defence.roll] : dice} />
    </>
  );
}

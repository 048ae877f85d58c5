import { clsx } from "clsx";
import type { ReactNode } from "react";
import type { EntryProps } from "@/client/kit/slots/slots";
import { useWords } from "@/client/kit/words";
import { Total } from "@/client/ui/dice";
import type { Contests } from "@/rules/zone/fight/contest";
import { nameOf, remarkOn } from "@/rules/zone/fight/contest-text";
import { RuleOnCritical } from "../checks/rule-on-critical";
import { CriticalChip, PartChips, ThrowDie } from "../checks/throw-line";

export function ContestCard({ entry }: EntryProps<Contests>): ReactNode {
  const words = useWords();
  const { test, rows } = entry.view;
  return (
    <>
      <p>
        <strong className="mr-1">{words.t(`fight.contest.${test}`)}</strong>{" "}
        <span className="text-quiet">{words.t(`fight.contest.${test}Rule`)}</span>
      </p>
      <ol className="flex flex-col gap-1.5">
        {rows.map((row, index) => (
          <li key={index} className="flex items-center gap-2">
            <span className={rows.some(({ roll }) => roll.die) ? "w-7 shrink-0" : "hidden"}>
              <ThrowDie roll={row.roll} size="small" index={index} />
            </span>
            <div className="flex min-w-0 flex-1 flex-wrap items-center gap-x-2">
              <span className="min-w-0 font-medium">{nameOf(row, words)}</span>
              <PartChips parts={row.roll.die?.parts ?? []}>
                <CriticalChip roll={row.roll} />
              </PartChips>
              <span
                className={clsx("text-xs empty:hidden", row.success ? "text-good" : "text-quiet")}
              >
                {remarkOn(row, words)}
              </span>
            </div>
            <Total value={row.roll.total}>
              {row.target !== null && words.t("checks.versus", { target: row.target })}
            </Total>
          </li>
        ))}
      </ol>
      <RuleOnCritical entry={entry} throws={rows.map(({ roll }) => roll)} />
    </>
  );
}

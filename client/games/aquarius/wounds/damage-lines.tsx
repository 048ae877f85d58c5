import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "@/client/kit/words";
import { DiceRow, Total } from "@/client/ui/dice";
import type { CardView, DamageView } from "@/rules/aquarius/checks/card-view";
import { nameOf, woundOf } from "@/rules/aquarius/checks/card-text";
import { PoolChips } from "../checks/pool-chips";

function Blows({ blows }: { blows: DamageView[] }): ReactNode {
  const words = useWords();
  const [first] = blows;
  return (
    <div className="flex flex-col gap-2">
      {first?.dice && <PoolChips parts={first.dice.parts} />}
      {blows.map((blow, index) => (
        <div key={index} className="flex items-center justify-between gap-3">
          {blow.dice ? <DiceRow faces={blow.dice.faces} /> : <span />}
          <Total value={blow.total}>
            {blow.dealt
              ? words.t("wounds.over", { number: blow.dealt.exceeds })
              : words.t("wounds.row.none")}
          </Total>
        </div>
      ))}
    </div>
  );
}

function Summary({ blows, named }: { blows: DamageView[]; named: boolean }): ReactNode {
  const words = useWords();
  const dice = blows[0]?.dice?.faces.length;
  return (
    <span className="min-w-0 text-sm text-quiet">
      {named && <strong className="text-text">{nameOf(blows[0]?.target, words)} </strong>}
      {dice === undefined
        ? words.t("wounds.blows", { count: blows.length })
        : words.t("wounds.blowsOf", { count: blows.length, dice })}{" "}
      <span className={blows.some(({ landed }) => landed) ? "text-harm" : undefined}>
        {blows.map((blow) => woundOf(blow, words)).join(", ")}
      </span>
    </span>
  );
}

/** A card's damage, one line a victim. A lone blow shows its dice; more of them fold away. */
export function DamageLines({ card }: { card: CardView }): ReactNode {
  const victims = [...new Set(card.damage.map(({ target }) => target?.id))];
  return victims.map((id) => {
    const blows = card.damage.filter(({ target }) => target?.id === id);
    const summary = <Summary blows={blows} named={id !== card.target?.id} />;
    if (!card.roll && card.damage.length === 1) {
      return (
        <div key={id} className="flex flex-col gap-2">
          <Blows blows={blows} />
          {summary}
        </div>
      );
    }
    return (
      <details key={id} className="group">
        <summary className="-my-2 flex min-h-11 cursor-pointer list-none items-center justify-between gap-2">
          {summary}
          <ChevronDown
            aria-hidden
            className="size-4 shrink-0 text-quiet transition group-open:rotate-180"
          />
        </summary>
        <div className="pt-2">
          <Blows blows={blows} />
        </div>
      </details>
    );
  });
}

import type { ReactNode } from "react";
import { EntryHead } from "@/client/kit/entries/entry-head";
import type { EntryProps } from "@/client/kit/slots/slots";
import { useWords } from "@/client/kit/words";
import { Die } from "@/client/ui/dice";
import type { InjuryCards } from "@/rules/zone/wounds/inflict";
import { INJURY_DIE } from "@/rules/zone/characters/severity";

export function InjuryCard({ entry: { view } }: EntryProps<InjuryCards>): ReactNode {
  const { t, localized } = useWords();
  const ruled = view.wounds.every(({ face }) => face === null);
  return (
    <>
      <EntryHead
        name={view.actor?.name}
        what={ruled ? t("wounds.byRuling") : t("wounds.injuryDie")}
        outcome={view.dying ? t("wounds.dying") : t("wounds.count", { count: view.wounds.length })}
        tone="harm"
      />
      <ul className="flex flex-wrap gap-x-4 gap-y-1">
        {view.wounds.map(({ face, name }, index) => (
          <li key={index} className="flex items-center gap-1.5 text-sm">
            {face !== null && <Die face={face} sides={INJURY_DIE} index={index} />}
            {localized(name)}
          </li>
        ))}
      </ul>
      {view.note && <p className="text-sm text-quiet">{view.note}</p>}
    </>
  );
}

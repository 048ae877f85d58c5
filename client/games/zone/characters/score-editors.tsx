import type { ReactNode } from "react";
import { useCommand, useView } from "@/client/kit/hooks";
import { useWords } from "@/client/kit/words";
import { Checkbox } from "@/client/ui/fields";
import { rowsOf } from "@/rules/core/rule-tables/lookup";
import { ATTRIBUTE_NAMES, ATTRIBUTES, HIGHEST_SCORE } from "@/rules/zone/characters/attributes";
import type { PerkTable } from "@/rules/zone/characters/tables";
import { perkEffect } from "./perk-effect";
import { SavedNumber } from "./saved-number";
import type { SheetProps } from "../props";
import { SCORE_GRID } from "./score-grid";

export function ScoreEditor({ characterId, sheet }: SheetProps): ReactNode {
  const { t, localized } = useWords();
  const { send } = useCommand();
  return (
    <>
      <div className={SCORE_GRID}>
        {ATTRIBUTES.map((attribute) => (
          <SavedNumber
            key={attribute}
            label={localized(ATTRIBUTE_NAMES[attribute])}
            value={sheet.attributes[attribute]}
            max={HIGHEST_SCORE}
            onSave={(score) => send({ type: "attribute.set", characterId, attribute, score })}
          />
        ))}
      </div>
      <Checkbox
        label={t("sheet.mindless")}
        hint={t("sheet.mindlessHint")}
        checked={sheet.mindless}
        onChange={(mindless) => void send({ type: "mind.set", characterId, mindless })}
      />
    </>
  );
}

export function PerkEditor({ characterId, sheet }: SheetProps): ReactNode {
  const words = useWords();
  const { localized } = words;
  const { send } = useCommand();
  const rows = rowsOf<PerkTable>(useView(), "perks");
  return (
    <div className="grid gap-x-3 @md:grid-cols-2">
      {rows.map((row) => (
        <Checkbox
          key={row.id}
          label={localized(row.name)}
          hint={perkEffect(row, words)}
          checked={sheet.perks.includes(row.id)}
          onChange={(known) => void send({ type: "perk.set", characterId, perk: row.id, known })}
        />
      ))}
    </div>
  );
}

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useView } from "@/app/_table/hooks";
import { SelectField } from "@/app/_ui/fields";
import { figureIn, figuresIn } from "@/rules/aquarius/characters/figures";
import { type Part, poolFor, poolSize } from "@/rules/aquarius/checks/pool";
import type { Terms } from "@/rules/aquarius/checks/terms";
import { canAct } from "@/rules/aquarius/wounds/ability";
import type { View } from "@/rules/core/view";
import { chanceToBeat } from "@/rules/dice/pool-odds";
import { TestSelect } from "./test-picker";

export type Opponent = Terms["opponent"];

/** Null where this seat does not know the opponent's pool. */
export function chanceAgainst(
  view: View,
  parts: readonly Part[],
  opponent: NonNullable<Opponent>,
): number | null {
  const sheet = figureIn(view, opponent.characterId)?.sheet;
  if (!sheet) return null;
  return chanceToBeat(poolSize(view, parts), poolSize(view, poolFor(view, sheet, opponent.test)));
}

interface OpponentPickerProps {
  value: Opponent;
  onChange: (opponent: Opponent) => void;
  /** Those who roll cannot also oppose. */
  except: readonly string[];
}

export function OpponentPicker({ value, onChange, except }: OpponentPickerProps): ReactNode {
  const t = useTranslations("checks");
  const others = figuresIn(useView()).filter(
    ({ id, outward }) => !except.includes(id) && canAct(outward),
  );
  const test = value?.test ?? { attribute: "strength" };
  return (
    <>
      <SelectField
        label={t("opponent")}
        value={value?.characterId ?? ""}
        options={[
          { value: "", title: t("nobody") },
          ...others.map(({ id, name }) => ({ value: id, title: name })),
        ]}
        onChange={(characterId) => onChange(characterId ? { characterId, test } : null)}
      />
      {value && (
        <TestSelect
          label={t("opponentRolls")}
          value={test}
          onChange={(picked) => onChange({ ...value, test: picked })}
        />
      )}
    </>
  );
}

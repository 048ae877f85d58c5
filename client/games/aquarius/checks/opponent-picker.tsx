import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useView } from "@/client/kit/hooks";
import { SelectField } from "@/client/ui/fields";
import { figureIn, figuresIn } from "@/rules/aquarius/characters/figures";
import { usualOpposition } from "@/rules/aquarius/checks/opposition";
import { type Part, poolFor, poolSize, type Test } from "@/rules/aquarius/checks/pool";
import type { Terms } from "@/rules/aquarius/checks/terms";
import { canAct } from "@/rules/aquarius/wounds/ability";
import type { View } from "@/rules/core/view";
import { chanceToBeat } from "@/rules/dice/pool-odds";
import { TestSelect } from "./test-picker";

type Opponent = Terms["opponent"];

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

/** Those in `except` roll, and so cannot also oppose. */
export function useOpponent(
  against: Test | null,
  except: readonly string[],
): { opponent: Opponent; picker: ReactNode } {
  const t = useTranslations("checks");
  const view = useView();
  const [chosenId, chooseId] = useState("");
  const [picked, pick] = useState<Test>();
  const others = figuresIn(view).filter(
    ({ id, outward }) => !except.includes(id) && canAct(outward),
  );
  const characterId = others.find(({ id }) => id === chosenId)?.id;
  const test = picked ?? usualOpposition(view, against);
  const picker = (
    <>
      <SelectField
        label={t("opponent")}
        value={characterId ?? ""}
        options={[
          { value: "", title: t("nobody") },
          ...others.map(({ id, name }) => ({ value: id, title: name })),
        ]}
        onChange={chooseId}
      />
      {characterId && <TestSelect label={t("opponentRolls")} value={test} onChange={pick} />}
    </>
  );
  return { opponent: characterId ? { characterId, test } : null, picker };
}

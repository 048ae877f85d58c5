import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useTextDraft } from "@/client/kit/drafts";
import { useView } from "@/client/kit/hooks";
import { Disclosure } from "@/client/ui/disclosure";
import { Checkbox, TextField } from "@/client/ui/fields";
import { signed } from "@/client/ui/figures";
import { Stepper } from "@/client/ui/stepper";
import { figureIn } from "@/rules/aquarius/characters/figures";
import type { Sheet } from "@/rules/aquarius/characters/sheet";
import { modifier, poolFor, poolSize, type Test } from "@/rules/aquarius/checks/pool";
import { LIMITS } from "@/rules/core/limits";
import { Submit } from "../controls/submit";
import { useDeclaration } from "../rounds/declaration";
import { DifficultyPicker } from "./difficulty-picker";
import { chanceAgainst, useOpponent } from "./opponent-picker";
import { PoolPreview } from "./pool-preview";
import { useUsualDifficulty } from "./usual-difficulty";

interface CheckComposerProps {
  characterId: string;
  sheet: Sheet;
  test: Test;
  onRolled: () => void;
}

/** A free check: its pool and its odds, then one button. */
export function CheckComposer({
  characterId,
  sheet,
  test,
  onRolled,
}: CheckComposerProps): ReactNode {
  const t = useTranslations("checks");
  const view = useView();
  const [usual, setDifficulty] = useUsualDifficulty();
  const { opponent, picker } = useOpponent(test, [characterId]);
  const [dice, setDice] = useState(0);
  const draft = useTextDraft(`check:${characterId}`);
  const { text: question } = draft;
  const [whispered, setWhispered] = useState(false);
  const { plan, input, reason, control } = useDeclaration(characterId);
  const parts = [
    ...poolFor(view, sheet, test),
    ...plan.parts,
    ...modifier("circumstances", dice, "pool-size"),
  ];
  const difficulty = opponent ? null : usual;

  const terms = { test, difficulty, opponent, modifier: dice, question };

  return (
    <>
      <PoolPreview
        parts={parts}
        difficulty={difficulty}
        against={opponent ? figureIn(view, opponent.characterId)?.name : undefined}
        chance={opponent && chanceAgainst(view, parts, opponent)}
      />
      {!opponent && (
        <DifficultyPicker
          value={usual}
          onChange={setDifficulty}
          onClear={() => setDifficulty(null)}
        />
      )}
      {control}
      <Disclosure summary={t("more")}>
        <Stepper
          label={t("modifier")}
          value={dice}
          onChange={setDice}
          min={-20}
          max={20}
          format={signed}
        />
        {picker}
        <TextField label={t("purpose")} {...draft.field} maxLength={LIMITS.line} />
        <Checkbox label={t("private")} checked={whispered} onChange={setWhispered} />
      </Disclosure>
      <Submit
        draft={draft}
        command={{ type: "check.roll", characterId, ...terms, ...input, private: whispered }}
        reason={reason}
        onDone={onRolled}
      >
        {t("roll", { count: poolSize(view, parts) })}
      </Submit>
    </>
  );
}

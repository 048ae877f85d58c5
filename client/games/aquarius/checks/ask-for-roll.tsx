import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useLocalized } from "@/client/i18n/hooks";
import { useCommand, useView } from "@/client/kit/hooks";
import { useRollRequest } from "@/client/kit/rolls/roll-request";
import type { RequestProps } from "@/client/kit/rolls/roll-tools";
import { Button } from "@/client/ui/button";
import { Checkbox, ErrorText, SelectField } from "@/client/ui/fields";
import { percent, signed } from "@/client/ui/figures";
import { PinnedActions } from "@/client/ui/pinned-actions";
import { Stepper } from "@/client/ui/stepper";
import {
  type Attribute,
  ATTRIBUTE_NAMES,
  ATTRIBUTES,
} from "@/rules/aquarius/characters/attributes";
import { canRoll, modifier, poolFor, type Test } from "@/rules/aquarius/checks/pool";
import { livingIn } from "../characters/character-choice";
import { Fold } from "../controls/fold";
import { AskButtons } from "./ask-buttons";
import { chanceAgainst, useOpponent } from "./opponent-picker";
import { PoolChips } from "./pool-chips";
import { TestPicker } from "./test-picker";

export function AskForRoll({ secretRoll, onClose }: RequestProps): ReactNode {
  const t = useTranslations("checks");
  const localized = useLocalized();
  const view = useView();
  const { send, busy, error } = useCommand({ inline: true });
  const { pickedIds, chosen, question, draft, whoField, questionField } = useRollRequest(
    livingIn(view),
  );
  const [picked, setPicked] = useState<Test | null>(null);
  const [swap, setSwap] = useState<Attribute | "">("");
  const [dice, setDice] = useState(0);
  const { opponent, picker } = useOpponent(picked, pickedIds);
  const [secretDifficulty, setSecretDifficulty] = useState(false);

  const test = picked?.skill && swap ? { ...picked, attribute: swap } : picked;
  const rollers = chosen.flatMap(({ id, sheet }) =>
    test && sheet && canRoll(view, sheet, test) && id !== opponent?.characterId
      ? {
          id,
          parts: [...poolFor(view, sheet, test), ...modifier("circumstances", dice, "pool-size")],
        }
      : [],
  );
  const untrained = chosen.filter(({ sheet }) => test && sheet && !canRoll(view, sheet, test));
  const only = rollers.length === 1 ? rollers[0] : undefined;
  const duel = only && opponent && chanceAgainst(view, only.parts, opponent);

  async function ask(difficulty: number | null): Promise<void> {
    if (!test) return;
    const terms = {
      test,
      difficulty,
      opponent,
      modifier: dice,
      question,
      secretDifficulty,
      secretRoll,
    };
    if (
      await send(
        { type: "check.request", characterIds: rollers.map(({ id }) => id), ...terms },
        draft,
      )
    )
      onClose();
  }

  return (
    <>
      {secretRoll && <p className="text-sm text-secret">{t("secretRollHint")}</p>}
      {whoField}
      <TestPicker
        label={t("what")}
        value={picked}
        onChange={setPicked}
        sheet={chosen.length === 1 ? chosen[0]?.sheet : null}
      />
      {untrained.length > 0 && (
        <ErrorText>
          {t("cannotRoll", { names: untrained.map(({ name }) => name).join(", ") })}
        </ErrorText>
      )}
      {only && <PoolChips parts={only.parts} />}
      {questionField}
      <div className="grid items-start gap-3 wide:grid-cols-[1fr_auto]">
        <Fold
          summary={t("moreForGm")}
          className="scroll-mb-52 wide:[&>div]:grid wide:[&>div]:grid-cols-2 wide:[&>div]:items-end"
        >
          <Stepper
            label={t("modifier")}
            value={dice}
            onChange={setDice}
            min={-20}
            max={20}
            format={signed}
          />
          <SelectField
            label={t("swap")}
            value={swap}
            onChange={setSwap}
            options={[
              { value: "", title: t("ownAttribute") },
              ...ATTRIBUTES.map((value) => ({ value, title: localized(ATTRIBUTE_NAMES[value]) })),
            ]}
          />
          {picker}
        </Fold>
        {!secretRoll && !opponent && (
          <Checkbox
            label={t("keepSecret")}
            checked={secretDifficulty}
            onChange={setSecretDifficulty}
          />
        )}
      </div>
      {error && <ErrorText>{error}</ErrorText>}
      {opponent ? (
        <PinnedActions>
          <Button
            variant="primary"
            size="large"
            busy={busy}
            disabled={rollers.length === 0}
            onClick={() => void ask(null)}
          >
            {t("askOpposed")} {typeof duel === "number" && `· ${percent(duel)}`}
          </Button>
        </PinnedActions>
      ) : (
        <AskButtons
          pools={rollers.map(({ parts }) => parts)}
          busy={busy}
          onAsk={(difficulty) => void ask(difficulty)}
        />
      )}
    </>
  );
}

import { useState, type ReactNode } from "react";
import { CommandButton } from "@/client/kit/command-button";
import { useView } from "@/client/kit/hooks";
import { useRollRequest } from "@/client/kit/rolls/roll-request";
import type { RequestProps } from "@/client/kit/rolls/roll-tools";
import { useWords } from "@/client/kit/words";
import { ChoiceGrid, Segmented } from "@/client/ui/choices";
import { Checkbox } from "@/client/ui/fields";
import { percent } from "@/client/ui/figures";
import { ATTRIBUTES } from "@/rules/zone/characters/attributes";
import { livingIn } from "@/rules/zone/characters/cast";
import type { FigureView } from "@/rules/zone/characters/sheet";
import {
  attributeOf,
  KINDS_OF,
  LUCK_ROLLS,
  type Test,
  TEST_NAMES,
} from "@/rules/zone/characters/check-kinds";
import { prospectOf, usualTarget } from "@/rules/zone/checks/odds";
import { ModifierStepper, TargetStepper } from "./terms-fields";

export function AskForRoll({ secretRoll, onClose }: RequestProps): ReactNode {
  const { t, localized } = useWords();
  const view = useView();
  const [test, setTest] = useState<Test>("agility");
  const [target, setTarget] = useState<number>();
  const [modifier, setModifier] = useState(0);
  const [secretTarget, setSecretTarget] = useState(false);

  const { pickedIds, chosen, question, draft, whoField, questionField } = useRollRequest(
    livingIn(view),
    oddsFor,
  );
  const attribute = attributeOf(test);
  const option = (value: Test): { value: Test; title: string } => ({
    value,
    title: localized(TEST_NAMES[value]),
  });

  function oddsFor({ sheet }: FigureView): string | undefined {
    const chance = sheet && prospectOf(view, sheet, { test, target, modifier }).chance;
    return chance === null ? undefined : percent(chance);
  }

  const characterIds = chosen.map(({ id }) => id);
  const terms = { test, target, modifier, question, secretTarget, secretRoll };
  return (
    <>
      <ChoiceGrid
        label={t("checks.what")}
        className="@xl:[&>div]:grid-cols-4"
        options={[...ATTRIBUTES, ...LUCK_ROLLS].map(option)}
        value={attribute ?? test}
        onChange={setTest}
      />
      {attribute && (
        <div className="grid gap-2 @xl:grid-cols-2">
          <TargetStepper value={target ?? usualTarget(view, test)} onChange={setTarget} />
          <ModifierStepper value={modifier} onChange={setModifier} />
        </div>
      )}
      {whoField}
      {attribute && (
        <Segmented
          label={t("checks.kind")}
          options={[
            { value: attribute, title: t("checks.plain") },
            ...KINDS_OF[attribute].map(option),
          ]}
          value={test}
          onChange={setTest}
        />
      )}
      {questionField}
      {attribute && !secretRoll && (
        <Checkbox
          label={t("checks.secretTarget")}
          checked={secretTarget}
          onChange={setSecretTarget}
        />
      )}
      <CommandButton
        variant="primary"
        size="large"
        command={chosen.length > 0 ? { type: "check.request", characterIds, ...terms } : null}
        draft={draft}
        onDone={onClose}
      >
        {t(secretRoll ? "checks.rollInSecret" : "checks.askThem", {
          count: pickedIds.length === 0 ? 0 : chosen.length,
          name: chosen[0]?.name ?? "",
        })}
      </CommandButton>
    </>
  );
}

import { useState, type ReactNode } from "react";
import { useCommand, useView } from "@/client/kit/hooks";
import { useWords } from "@/client/kit/words";
import { Button } from "@/client/ui/button";
import { ChoiceGrid } from "@/client/ui/choices";
import { Disclosure } from "@/client/ui/disclosure";
import { Checkbox } from "@/client/ui/fields";
import { signed } from "@/client/ui/figures";
import { Eyebrow } from "@/client/ui/headings";
import { OptionCard } from "@/client/ui/option";
import {
  type Attribute,
  ATTRIBUTE_NAMES,
  ATTRIBUTES,
  modifierOf,
} from "@/rules/zone/characters/attributes";
import { KINDS_OF, LUCK_ROLLS, type Test, TEST_NAMES } from "@/rules/zone/characters/check-kinds";
import { prospectOf, usualTarget } from "@/rules/zone/checks/odds";
import { fighterIn } from "@/rules/zone/fight/lookup";
import type { FigureProps } from "../props";
import { formulaOf } from "./prospect-card";
import { ModifierStepper, TargetStepper } from "./terms-fields";

/** These have screens of their own, where the roll also has its effect. */
const ELSEWHERE: readonly Test[] = [
  "strike",
  "block",
  "shot",
  "dodge",
  "grenade",
  "initiative",
  "prey",
  "stun",
  "identify",
];

export function FreeCheck({ character: { id: characterId, sheet } }: FigureProps): ReactNode {
  const { t, localized } = useWords();
  const view = useView();
  const { send, busy } = useCommand();
  const [attribute, setAttribute] = useState<Attribute>();
  const [target, setTarget] = useState<number>();
  const [modifier, setModifier] = useState(0);
  const [whispered, setWhispered] = useState(false);
  if (!sheet) return null;

  async function roll(test: Test): Promise<void> {
    if (
      !(await send({ type: "check.roll", characterId, test, target, modifier, private: whispered }))
    )
      return;
    setAttribute(undefined);
    setTarget(undefined);
    setModifier(0);
  }

  const tests = attribute
    ? [attribute, ...KINDS_OF[attribute]].filter((test) => !ELSEWHERE.includes(test))
    : [];
  const choices = (
    <>
      <ChoiceGrid
        hideLabel
        label={t("checks.attribute")}
        value={attribute}
        onChange={setAttribute}
        options={ATTRIBUTES.map((value) => ({
          value,
          title: (
            <span className="flex justify-between gap-1">
              <span className="truncate">{localized(ATTRIBUTE_NAMES[value])}</span>{" "}
              <span className="text-quiet">{signed(modifierOf(sheet.attributes[value]))}</span>
            </span>
          ),
        }))}
      />
      {tests.map((test) => {
        const prospect = prospectOf(view, sheet, { test, target, modifier });
        const detail = `${formulaOf(prospect.parts)} ${t("checks.versus", { target: prospect.target ?? 0 })}`;
        return (
          <OptionCard
            key={test}
            title={localized(TEST_NAMES[test])}
            detail={detail}
            chance={prospect.chance}
            busy={busy}
            onClick={() => void roll(test)}
          />
        );
      })}
      {attribute && (
        <Disclosure summary={t("checks.terms")}>
          <TargetStepper value={target ?? usualTarget(view, attribute)} onChange={setTarget} />
          <ModifierStepper value={modifier} onChange={setModifier} />
          <Checkbox label={t("checks.private")} checked={whispered} onChange={setWhispered} />
        </Disclosure>
      )}
      <div className="grid grid-cols-2 gap-2">
        {LUCK_ROLLS.map((test) => (
          <Button key={test} busy={busy} onClick={() => void roll(test)}>
            {localized(TEST_NAMES[test])}
          </Button>
        ))}
      </div>
    </>
  );
  return (
    <section aria-label={t("checks.free")} className="flex flex-col gap-2">
      {fighterIn(view, characterId) ? (
        <Disclosure summary={t("checks.free")}>{choices}</Disclosure>
      ) : (
        <>
          <Eyebrow as="h3">{t("checks.free")}</Eyebrow>
          {choices}
        </>
      )}
    </section>
  );
}

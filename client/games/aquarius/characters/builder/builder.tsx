import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useRefusal } from "@/client/i18n/hooks";
import { useDraft } from "@/client/kit/drafts";
import { useCommand, useView } from "@/client/kit/hooks";
import type { BuilderProps } from "@/client/kit/slots/slots";
import { ProgressBar } from "@/client/ui/bars";
import { Button } from "@/client/ui/button";
import { Segmented } from "@/client/ui/choices";
import { ErrorText, TextArea, TextField } from "@/client/ui/fields";
import { faultsIn } from "@/rules/aquarius/development/build";
import { ATTRIBUTE_PRICE, spendingOn, xpLeft } from "@/rules/aquarius/development/prices";
import type { FigureView } from "@/rules/aquarius/characters/sheet";
import type { CharacterSettings } from "@/rules/aquarius/characters/tables";
import { LIMITS } from "@/rules/core/limits";
import { settingsOf } from "@/rules/core/rule-tables/lookup";
import { draftOf } from "./draft";
import { GearChoices } from "./gear-choices";
import { AttributeSteppers, SkillSteppers } from "./level-steppers";
import { TraitChoices } from "./trait-choices";

const STEPS = ["attributes", "skills", "traits", "gear"] as const;

/** Each step opens at its top. */
function showTop(hint: HTMLElement | null): void {
  hint?.scrollIntoView({ block: "nearest" });
}

export function Builder({ character, onClose }: BuilderProps<FigureView>): ReactNode {
  const t = useTranslations("builder");
  const explain = useRefusal();
  const view = useView();
  const { send, busy, error } = useCommand({ inline: true });
  const kept = useDraft(`builder:${character?.id ?? "new"}`, draftOf(character));
  const { value: draft, change } = kept;
  const [step, setStep] = useState<(typeof STEPS)[number]>("attributes");
  const { budget, levelCap } = settingsOf<CharacterSettings>(view, "characters");
  const { name, ...build } = draft;
  const left = xpLeft(view, build);
  const faults = faultsIn(view, build).map((fault) => explain(fault));
  const next = STEPS[STEPS.indexOf(step) + 1];
  const nameless = name.trim() === "";
  const part = { value: draft, onChange: change, priced: true };

  async function submit(): Promise<void> {
    const weapons = build.weapons.map(({ type, row }) => ({ type, row }));
    const sheet = { characterId: character?.id, name, build: { ...build, weapons } };
    if (await send({ type: "character.submit", ...sheet }, kept)) onClose();
  }

  return (
    <>
      <div className="sticky -top-1 z-10 flex flex-col gap-2 bg-ground py-1">
        <ProgressBar
          label={t("budget")}
          value={budget - left}
          max={budget}
          tone={left < 0 ? "harm" : "amber"}
          text={left < 0 ? t("over", { xp: -left }) : t("left", { xp: left })}
        />
        <Segmented
          label={t("step")}
          hideLabel
          value={step}
          onChange={setStep}
          options={STEPS.map((value) => ({
            value,
            title: <span className="text-xs">{t(`steps.${value}`)}</span>,
          }))}
        />
        {faults.map((fault) => (
          <ErrorText key={fault}>{fault}</ErrorText>
        ))}
      </div>
      <p key={step} ref={showTop} className="scroll-mt-40 text-sm text-quiet">
        {t(`hint.${step}`, { price: ATTRIBUTE_PRICE })}
      </p>
      {step === "attributes" && (
        <>
          <TextField
            label={t("name")}
            value={name}
            onChange={(typed) => change({ name: typed })}
            maxLength={LIMITS.name}
          />
          <AttributeSteppers {...part} max={levelCap} />
        </>
      )}
      {step === "skills" && <SkillSteppers {...part} max={levelCap} />}
      {step === "traits" && <TraitChoices {...part} />}
      {step === "gear" && (
        <>
          <GearChoices {...part} />
          <TextArea
            label={t("belongings")}
            value={draft.belongings}
            onChange={(belongings) => change({ belongings })}
            maxLength={5000}
          />
          <p className="text-sm text-quiet">
            {t("summary", { ...spendingOn(view, build), left: Math.max(0, left) })}
          </p>
          {nameless && <ErrorText>{t("nameless")}</ErrorText>}
        </>
      )}
      {error && <ErrorText>{error}</ErrorText>}
      {next ? (
        <Button size="large" onClick={() => setStep(next)}>
          {t("next", { step: t(`steps.${next}`) })}
        </Button>
      ) : (
        <Button
          variant="primary"
          size="large"
          busy={busy || !!kept.waiting}
          disabled={nameless || faults.length > 0}
          onClick={() => void submit()}
        >
          {view.viewer.role === "gm" ? t("create") : t("submit")}
        </Button>
      )}
    </>
  );
}

import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useView } from "@/client/kit/hooks";
import type { PromptProps } from "@/client/kit/slots/slots";
import { Button } from "@/client/ui/button";
import { Chip } from "@/client/ui/chip";
import { MultiChoiceGrid } from "@/client/ui/choices";
import { Disclosure } from "@/client/ui/disclosure";
import { Heading } from "@/client/ui/headings";
import type { BlastPrompt } from "@/rules/zone/attacks/grenade";
import { figureIn, livingIn } from "@/rules/zone/characters/cast";
import type { FigureView } from "@/rules/zone/characters/sheet";
import { targetFor, usualTarget } from "@/rules/zone/checks/odds";
import { TargetStepper } from "../checks/terms-fields";

export function BlastScreen({ prompt, answer, busy }: PromptProps<BlastPrompt>): ReactNode {
  const t = useTranslations("attacks");
  const view = useView();
  const { total, aimedIds } = prompt.view;
  const [target, setTarget] = useState(usualTarget(view, "grenade"));
  const [picked, setPicked] = useState<string[]>();
  const thrower = figureIn(view, prompt.characterId);
  if (!thrower?.sheet) return null;
  const landed = total >= targetFor(view, thrower.sheet, "grenade", target);
  const victimIds = picked ?? (landed ? aimedIds : []);
  const living = livingIn(view);
  const aimed = living.filter(({ id }) => aimedIds.includes(id));
  const others = living.filter(({ id }) => !aimedIds.includes(id));
  const victimChoice = (label: string, among: FigureView[], hideLabel = false): ReactNode => (
    <MultiChoiceGrid
      label={label}
      hideLabel={hideLabel}
      className="@lg:[&>div]:grid-cols-3"
      options={among.map(({ id, name }) => ({ value: id, title: name }))}
      values={victimIds}
      onChange={setPicked}
    />
  );
  return (
    <>
      <div className="flex flex-wrap items-center gap-2">
        <Heading size="small">{t("thrown", { name: thrower.name, total })}</Heading>
        <Chip tone={landed ? "good" : "harm"}>{landed ? t("onTarget") : t("wide")}</Chip>
      </div>
      <TargetStepper value={target} onChange={setTarget} />
      {aimed.length > 0 && victimChoice(t("caught"), aimed)}
      <Disclosure summary={t("bystanders")} open={aimed.length === 0}>
        {victimChoice(t("bystanders"), others, true)}
      </Disclosure>
      <Button variant="primary" busy={busy} onClick={() => answer({ target, victimIds })}>
        {t("explode", { count: victimIds.length })}
      </Button>
    </>
  );
}

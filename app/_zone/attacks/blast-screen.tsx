import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useView } from "@/app/_table/hooks";
import type { PromptProps } from "@/app/_table/slots";
import { Button } from "@/app/_ui/button";
import { Chip } from "@/app/_ui/chip";
import { MultiChoiceGrid } from "@/app/_ui/choices";
import { Heading } from "@/app/_ui/headings";
import type { BlastPrompt } from "@/rules/zone/attacks/grenade";
import { figureIn, livingIn } from "@/rules/zone/characters/cast";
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
  return (
    <>
      <div className="flex flex-wrap items-center gap-2">
        <Heading size="small">{t("thrown", { name: thrower.name, total })}</Heading>
        <Chip tone={landed ? "good" : "harm"}>{landed ? t("onTarget") : t("wide")}</Chip>
      </div>
      <TargetStepper value={target} onChange={setTarget} />
      <MultiChoiceGrid
        label={t("caught")}
        className="@lg:[&>div]:grid-cols-3"
        options={livingIn(view).map(({ id, name }) => ({
          value: id,
          title: name,
          detail: aimedIds.includes(id) && t("aimed"),
        }))}
        values={victimIds}
        onChange={setPicked}
      />
      <Button variant="primary" busy={busy} onClick={() => answer({ target, victimIds })}>
        {t("explode", { count: victimIds.length })}
      </Button>
    </>
  );
}

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useLocalized } from "@/client/i18n/hooks";
import { useView } from "@/client/kit/hooks";
import type { CharacterProps } from "@/client/kit/slots/slots";
import { Button } from "@/client/ui/button";
import { Eyebrow } from "@/client/ui/headings";
import type { FigureView } from "@/rules/aquarius/characters/sheet";
import { poolFor, poolSize, testName } from "@/rules/aquarius/checks/pool";
import { ButtonPairs } from "../controls/button-pairs";
import { useCheckDialog } from "./use-check-dialog";

const SHOWN = 4;

/** The character's best skills, for when nothing else is asked of them. */
export function QuickChecks({ character }: CharacterProps<FigureView>): ReactNode {
  const t = useTranslations("checks");
  const localized = useLocalized();
  const view = useView();
  const { compose, dialog } = useCheckDialog(character);
  const { sheet } = character;
  if (!sheet) return null;
  const best = sheet.skills
    .map(({ skill, field }) => ({ skill, field }))
    .map((test) => ({ test, dice: poolSize(view, poolFor(view, sheet, test)) }))
    .sort((a, b) => b.dice - a.dice)
    .slice(0, SHOWN);
  return (
    <section aria-label={t("quick")} className="flex flex-col gap-2">
      <Eyebrow>{t("quick")}</Eyebrow>
      <ButtonPairs>
        {best.map(({ test, dice }) => (
          <Button
            key={`${test.skill}:${test.field}`}
            className="flex-col gap-0!"
            onClick={() => compose(test)}
          >
            {localized(testName(view, test))} <span className="text-xs text-quiet">{dice}d6</span>
          </Button>
        ))}
      </ButtonPairs>
      {dialog}
    </section>
  );
}

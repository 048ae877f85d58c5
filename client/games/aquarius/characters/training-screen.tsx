import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useLocalized } from "@/client/i18n/hooks";
import { useView } from "@/client/kit/hooks";
import type { PromptProps } from "@/client/kit/slots/slots";
import { Actions } from "@/client/ui/button";
import { ScreenTitle } from "@/client/ui/headings";
import { OptionCard } from "@/client/ui/option";
import type { TrainingPrompt } from "@/rules/aquarius/development/advancement";
import { ATTRIBUTE_NAMES } from "@/rules/aquarius/characters/attributes";
import { figureIn } from "@/rules/aquarius/characters/figures";
import { nextAttributePrice } from "@/rules/aquarius/development/prices";

export function TrainingScreen({ prompt, answer, busy }: PromptProps<TrainingPrompt>): ReactNode {
  const t = useTranslations("training");
  const view = useView();
  const { attribute, level } = prompt.view;
  const name = useLocalized()(ATTRIBUTE_NAMES[attribute]);
  return (
    <>
      <ScreenTitle
        eyebrow={t("eyebrow", { name: figureIn(view, prompt.characterId ?? "")?.name ?? "" })}
      >
        {`${name} ${level - 1} → ${level}`}
      </ScreenTitle>
      <Actions>
        <OptionCard
          primary
          title={t("confirm")}
          detail={t("cost", { price: nextAttributePrice(view, level - 1) })}
          busy={busy}
          onClick={() => answer("confirm")}
        />
        <OptionCard
          title={t("decline")}
          detail={t("free")}
          busy={busy}
          onClick={() => answer("decline")}
        />
      </Actions>
    </>
  );
}

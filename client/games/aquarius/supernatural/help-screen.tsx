import type { ReactNode } from "react";
import { useRefusal } from "@/client/i18n/hooks";
import { useView } from "@/client/kit/hooks";
import type { PromptProps } from "@/client/kit/slots/slots";
import { useWords } from "@/client/kit/words";
import { Actions } from "@/client/ui/button";
import { Card } from "@/client/ui/card";
import { ScreenTitle } from "@/client/ui/headings";
import { OptionCard } from "@/client/ui/option";
import { figureIn } from "@/rules/aquarius/characters/figures";
import { levelOf } from "@/rules/aquarius/characters/skills";
import { planDefence } from "@/rules/aquarius/rounds/action-plan";
import { obstacle } from "@/rules/aquarius/rounds/obstacle";
import type { HelpPrompt } from "@/rules/aquarius/supernatural/elements";
import type { Rites } from "@/rules/aquarius/supernatural/rite";
import { PerformOption } from "./element-options";
import { Sigil } from "./sigil";

export function HelpScreen({ prompt, answer, busy }: PromptProps<HelpPrompt>): ReactNode {
  const { t, localized } = useWords();
  const refusal = useRefusal();
  const view = useView();
  const { riteId, leader, element } = prompt.view;
  const rite = view.find<Rites>("rite", riteId);
  const helper = figureIn(view, prompt.characterId ?? "");
  if (!helper?.sheet) return null;
  const plan = planDefence(view, helper.id);
  const stopped =
    levelOf(helper.sheet, "magic") > 0
      ? plan.obstacle
      : obstacle("not-a-mage", { name: helper.name });
  return (
    <>
      <ScreenTitle eyebrow={t("rituals.asksHelp", { name: leader?.name ?? t("table.someone") })}>
        {localized(element.text)}
      </ScreenTitle>
      <p className="text-quiet">
        {element.price === null
          ? t("rituals.withoutYouFails")
          : t("rituals.withoutYou", { price: element.price })}
      </p>
      {rite && (
        <Card className="flex items-center gap-3 py-2 pl-2">
          <Sigil rite={rite} />
          <p className="min-w-0 text-sm">
            <strong className="block font-serif text-lg leading-6">
              {localized(rite.ritual.name)}
            </strong>{" "}
            {localized(rite.ritual.effect)}
          </p>
        </Card>
      )}
      <Actions>
        <PerformOption
          element={element}
          busy={busy}
          title={t("rituals.help")}
          performer={helper}
          extra={plan.parts}
          reason={stopped && refusal(stopped)}
          onClick={() => answer("help")}
        />
        <OptionCard title={t("rituals.decline")} busy={busy} onClick={() => answer("decline")} />
      </Actions>
    </>
  );
}

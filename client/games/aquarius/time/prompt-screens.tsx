import type { ReactNode } from "react";
import { useView } from "@/client/kit/hooks";
import type { PromptProps } from "@/client/kit/slots/slots";
import { useWords } from "@/client/kit/words";
import { Actions } from "@/client/ui/button";
import { ScreenTitle } from "@/client/ui/headings";
import { OptionCard } from "@/client/ui/option";
import { figureIn } from "@/rules/aquarius/characters/figures";
import { timeIn } from "@/rules/aquarius/time/calendar";
import type { DeathPrompt } from "@/rules/aquarius/time/doom";
import type { SleepPrompt } from "@/rules/aquarius/time/sleep";
import { momentText, spanText } from "@/rules/aquarius/time/moments";

export function DeathScreen({ prompt, answer, busy }: PromptProps<DeathPrompt>): ReactNode {
  const words = useWords();
  const { t } = words;
  const name = figureIn(useView(), prompt.characterId ?? "")?.name ?? "";
  const { cause, at } = prompt.view;
  return (
    <>
      <ScreenTitle eyebrow={t("time.death.cause", { cause })} aside={momentText(at, words)}>
        {t("time.death.question", { name })}
      </ScreenTitle>
      <Actions>
        <OptionCard
          primary
          title={t("time.death.dies")}
          busy={busy}
          onClick={() => answer("dies")}
        />
        <OptionCard
          title={t("time.death.lives")}
          detail={t("time.death.livesHint")}
          busy={busy}
          onClick={() => answer("lives")}
        />
      </Actions>
    </>
  );
}

export function SleepScreen({ prompt, answer, busy }: PromptProps<SleepPrompt>): ReactNode {
  const words = useWords();
  const { t } = words;
  const view = useView();
  const sheet = figureIn(view, prompt.characterId ?? "")?.sheet;
  const awake = timeIn(view) - (sheet?.without.sleep?.since ?? timeIn(view));
  return (
    <>
      <ScreenTitle eyebrow={t("time.sleep.awake", { span: spanText(awake, words) })}>
        {t("time.sleep.title")}
      </ScreenTitle>
      <Actions>
        <OptionCard
          primary
          title={t("time.sleep.now")}
          detail={t("time.sleep.nowHint")}
          busy={busy}
          onClick={() => answer("sleep")}
        />
        <OptionCard
          title={t("time.sleep.pushOn")}
          detail={t("time.sleep.pushOnHint", { dice: (sheet?.fatigue ?? 0) + 1 })}
          busy={busy}
          onClick={() => answer("push-on")}
        />
      </Actions>
    </>
  );
}

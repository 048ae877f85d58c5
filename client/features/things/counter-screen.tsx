import type { ReactNode } from "react";
import { useView } from "@/client/kit/hooks";
import type { PromptProps } from "@/client/kit/slots/slots";
import { useWords } from "@/client/kit/words";
import { Actions, Button } from "@/client/ui/button";
import { ScreenTitle } from "@/client/ui/headings";
import type { Characters } from "@/rules/core/characters/character";
import { balanceText, offerFacts } from "@/rules/core/things/offer-text";
import type { CounterOffer } from "@/rules/core/things/trade";

export function CounterScreen({ prompt, answer, busy }: PromptProps<CounterOffer>): ReactNode {
  const words = useWords();
  const { t } = words;
  const view = useView();
  const { trader, balance } = prompt.view;
  const name = view.find<Characters>("character", prompt.characterId ?? "")?.name ?? "";
  return (
    <>
      <ScreenTitle eyebrow={t("trade.counter", { trader })}>
        {balanceText(view, words, name, balance)}
      </ScreenTitle>
      {offerFacts(prompt.view, words).map((fact) => (
        <p key={fact}>{fact}</p>
      ))}
      <Actions>
        <Button variant="primary" size="large" busy={busy} onClick={() => answer("agree")}>
          {t("trade.agree")}
        </Button>
        <Button busy={busy} onClick={() => answer("decline")}>
          {t("trade.decline")}
        </Button>
      </Actions>
    </>
  );
}

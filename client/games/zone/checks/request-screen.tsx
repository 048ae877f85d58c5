import type { ReactNode } from "react";
import { useView } from "@/client/kit/hooks";
import type { PromptProps } from "@/client/kit/slots/slots";
import { useWords } from "@/client/kit/words";
import { Actions, Button } from "@/client/ui/button";
import { ScreenTitle } from "@/client/ui/headings";
import { figureIn } from "@/rules/zone/characters/cast";
import { sidesOf, TEST_NAMES } from "@/rules/zone/characters/check-kinds";
import { prospectOf } from "@/rules/zone/checks/odds";
import type { CheckPrompt } from "@/rules/zone/checks/request";
import { ProspectCard } from "./prospect-card";

export function RequestScreen({ prompt, answer, busy }: PromptProps<CheckPrompt>): ReactNode {
  const { t, localized } = useWords();
  const view = useView();
  const { test, modifier, question, target } = prompt.view;
  const sheet = figureIn(view, prompt.characterId)?.sheet;
  const sides = sidesOf(test);
  return (
    <>
      <ScreenTitle eyebrow={t("checks.asked")}>{localized(TEST_NAMES[test])}</ScreenTitle>
      {question && <p className="text-quiet">{question}</p>}
      {sheet && (
        <ProspectCard
          prospect={prospectOf(view, sheet, { test, modifier, target: target ?? undefined })}
          sides={sides}
          secret={target === null}
        />
      )}
      <Actions>
        <Button variant="primary" size="large" busy={busy} onClick={() => answer("roll")}>
          {t("checks.roll", { sides })}
        </Button>
      </Actions>
    </>
  );
}

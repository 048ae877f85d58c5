import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useLocalized } from "@/client/i18n/hooks";
import { useView } from "@/client/kit/hooks";
import type { PromptProps } from "@/client/kit/slots/slots";
import { Actions, Button } from "@/client/ui/button";
import { ScreenTitle } from "@/client/ui/headings";
import { figureIn } from "@/rules/aquarius/characters/figures";
import { modifier, poolFor, poolSize } from "@/rules/aquarius/checks/pool";
import type { RequestPrompt } from "@/rules/aquarius/checks/request";
import { PoolPreview } from "./pool-preview";

export function RequestScreen({ prompt, answer, busy }: PromptProps<RequestPrompt>): ReactNode {
  const t = useTranslations("checks");
  const localized = useLocalized();
  const view = useView();
  const { name, test, question, difficulty, secretDifficulty, opposed } = prompt.view;
  const sheet = figureIn(view, prompt.characterId ?? "")?.sheet;
  if (!sheet) return null;
  const parts = [
    ...poolFor(view, sheet, test),
    ...modifier("circumstances", prompt.view.modifier, "pool-size"),
  ];
  const unknown = secretDifficulty && difficulty === null ? t("aSecret") : undefined;
  return (
    <>
      <ScreenTitle eyebrow={t("gmAsks")}>{localized(name)}</ScreenTitle>
      {question && <p className="text-quiet">{question}</p>}
      <PoolPreview
        parts={parts}
        difficulty={opposed ? null : difficulty}
        against={opposed ? t("anOpponent") : unknown}
      />
      <Actions>
        <Button variant="primary" size="large" busy={busy} onClick={() => answer("roll")}>
          {t("roll", { count: poolSize(view, parts) })}
        </Button>
      </Actions>
    </>
  );
}

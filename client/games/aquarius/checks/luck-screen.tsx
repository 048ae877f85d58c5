import { clsx } from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { usePhrase } from "@/client/i18n/hooks";
import { useFromView } from "@/client/kit/hooks";
import type { PromptProps } from "@/client/kit/slots/slots";
import { Card } from "@/client/ui/card";
import { Total } from "@/client/ui/dice";
import { ScreenTitle } from "@/client/ui/headings";
import { OptionCard } from "@/client/ui/option";
import { PinnedActions } from "@/client/ui/pinned-actions";
import { figureIn } from "@/rules/aquarius/characters/figures";
import type { Boost } from "@/rules/aquarius/checks/card-schema";
import { totalOf } from "@/rules/aquarius/checks/total";
import type { LuckPrompt } from "@/rules/aquarius/checks/luck";
import { chanceToReach } from "@/rules/dice/pool-odds";
import { HandDice } from "./hand";

const BOOSTS: Boost[] = ["luck", "xp"];

export function LuckScreen({ prompt, answer, busy }: PromptProps<LuckPrompt>): ReactNode {
  const t = useTranslations("checks");
  const phrase = usePhrase();
  const sheet = useFromView((view) => figureIn(view, prompt.characterId ?? "")?.sheet);
  if (!sheet) return null;
  const { title, defending, faces, boosts, target, second, mishap } = prompt.view;
  const failing = mishap?.alone ? "lost" : "fails";
  const total = totalOf(prompt.view);
  const short = target && target.needed - total;
  const unused = BOOSTS.filter((source) => !boosts.some((boost) => boost.source === source));
  const needsBoth = short !== null && short > 6;
  return (
    <>
      <ScreenTitle eyebrow={defending ? t("opposing", { deed: phrase(title) }) : phrase(title)}>
        {short === null ? t("notEnough") : t("short", { short })}
      </ScreenTitle>
      {mishap && (
        <p className="text-sm">
          {t(`disharmony.${second ? "works" : failing}`, { needed: mishap.needed })}
        </p>
      )}
      {needsBoth && <p className="text-sm text-quiet">{t("needsBoth")}</p>}
      <Card className={clsx("flex flex-col items-center", mishap ? "gap-1" : "gap-3 py-5")}>
        <HandDice
          faces={faces}
          boosts={boosts}
          size={faces.length + boosts.length > 5 || mishap ? "medium" : "large"}
          className="justify-center"
        />
        <Total value={total} large={!mishap}>
          {t("vs", { number: target?.against ?? "?" })}
        </Total>
      </Card>
      <PinnedActions>
        {unused.map((source) => (
          <OptionCard
            key={source}
            primary={source === "luck" && sheet.luck > 0}
            title={t(`buy.${source}`)}
            detail={t(`cost.${source}`, { left: Math.max(0, sheet[source] - 1) })}
            reason={sheet[source] > 0 ? null : t(`none.${source}`)}
            chance={
              short === null || sheet[source] === 0 ? null : chanceToReach(needsBoth ? 2 : 1, short)
            }
            busy={busy}
            onClick={() => answer(source)}
          />
        ))}
        <OptionCard
          title={second ? t("leaveIt") : t("accept")}
          detail={mishap && t("disharmony.follows")}
          busy={busy}
          onClick={() => answer("accept")}
        />
      </PinnedActions>
    </>
  );
}

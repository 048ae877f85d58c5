import { useFormatter } from "next-intl";
import type { ReactNode } from "react";
import { useView } from "@/app/_table/hooks";
import type { PromptProps } from "@/app/_table/slots";
import { useWords } from "@/app/_table/words";
import { Actions } from "@/app/_ui/button";
import { Card } from "@/app/_ui/card";
import { ScreenTitle } from "@/app/_ui/headings";
import { OptionCard } from "@/app/_ui/option";
import type { DefencePrompt } from "@/rules/zone/attacks/defence";
import { bestGuard, defenceOdds, guardsAgainst } from "@/rules/zone/attacks/volley";
import { figureIn } from "@/rules/zone/characters/cast";
import { bonusOf, partsFor } from "@/rules/zone/checks/odds";
import { fighterIn } from "@/rules/zone/fight/lookup";
import { formulaOf } from "../checks/prospect-card";

export function DefenceScreen({ prompt, answer, busy }: PromptProps<DefencePrompt>): ReactNode {
  const { t, localized } = useWords();
  const format = useFormatter();
  const view = useView();
  const { attacker, weapon, melee, totals } = prompt.view;
  const character = figureIn(view, prompt.characterId);
  if (!character?.sheet) return null;
  const { sheet, id, name } = character;
  const able = sheet.condition === "able" && fighterIn(view, id)?.action;
  return (
    <>
      <ScreenTitle eyebrow={t("attacks.underAttack")} aside={weapon && localized(weapon)}>
        {t(melee ? "attacks.strikes" : "attacks.shoots", { name: attacker ?? t("table.someone") })}
      </ScreenTitle>
      <Card className="flex flex-col items-center gap-1 py-4 text-center">
        <p className="flex flex-wrap justify-center gap-x-5 text-5xl font-extrabold">
          {totals.map((total, index) => (
            <span key={index}>{total} </span>
          ))}
        </p>
        <p className="text-sm text-quiet">{t("attacks.threat", { count: totals.length })}</p>
      </Card>
      <p className="text-xs text-quiet">{t("attacks.defenceCost")}</p>
      <Actions>
        {guardsAgainst(melee).map((guard) => {
          const parts = partsFor(view, sheet, guard);
          const { unhurt, hits } = defenceOdds(bonusOf(parts), totals);
          const expected =
            totals.length > 1 &&
            t("attacks.expected", { hits: format.number(hits, { maximumFractionDigits: 1 }) });
          return (
            <OptionCard
              key={guard}
              primary={guard === bestGuard(view, sheet, melee)}
              title={t(`attacks.${guard}`)}
              detail={[t("attacks.unhurt", { roll: formulaOf(parts) }), expected]
                .filter(Boolean)
                .join(" · ")}
              chance={unhurt}
              reason={able ? null : t("refusal.token-spent", { name, token: "action" })}
              busy={busy}
              onClick={() => answer(guard)}
            />
          );
        })}
        <OptionCard
          primary={!able}
          title={t("attacks.takeIt")}
          detail={t("attacks.takeItDetail", { count: totals.length, keeps: String(able) })}
          busy={busy}
          onClick={() => answer("none")}
        />
      </Actions>
    </>
  );
}

import { useFormatter } from "next-intl";
import { useEffect, type ReactNode } from "react";
import { useTable, useView } from "@/client/kit/hooks";
import type { PromptProps } from "@/client/kit/slots/slots";
import { useWords } from "@/client/kit/words";
import { Actions } from "@/client/ui/button";
import { Card } from "@/client/ui/card";
import { ScreenTitle } from "@/client/ui/headings";
import { OptionCard } from "@/client/ui/option";
import type { PromptView } from "@/rules/core/prompts/prompt";
import { openPrompts } from "@/rules/core/prompts/waiting";
import type { DefencePrompt } from "@/rules/zone/attacks/defence";
import { bestGuard, defenceOdds, guardsAgainst } from "@/rules/zone/attacks/volley";
import { figureIn } from "@/rules/zone/characters/cast";
import { bonusOf, partsFor } from "@/rules/zone/checks/odds";
import { fighterIn } from "@/rules/zone/fight/lookup";
import { formulaOf } from "../checks/prospect-card";

function isThreat(prompt: PromptView): prompt is PromptProps<DefencePrompt>["prompt"] {
  return prompt.kind === "defence" && prompt.view !== null;
}

/**
 * With no defence left there is nothing to choose. The server does not answer this along with the
 * defence that spent the action, since each attack must stay an action of its own, to be undone
 * or overruled alone.
 */
function useNoDefence(promptId: string, helpless: boolean): void {
  const { send } = useTable();
  useEffect(() => {
    if (helpless) void send({ type: "prompt.answer", promptId, answer: "none" });
  }, [send, promptId, helpless]);
}

export function DefenceScreen({ prompt, answer, busy }: PromptProps<DefencePrompt>): ReactNode {
  const { t, localized } = useWords();
  const format = useFormatter();
  const view = useView();
  const { attacker, weapon, melee, totals } = prompt.view;
  const character = figureIn(view, prompt.characterId);
  const able =
    character?.outward.condition === "able" && fighterIn(view, character.id)?.action === true;
  useNoDefence(prompt.id, !able);
  if (!character?.sheet) return null;
  const { sheet, id, name } = character;
  const later = openPrompts(view).flatMap((other) =>
    other.characterId === id && other.id !== prompt.id && isThreat(other) ? other.view : [],
  );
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
      {later.map((threat, index) => (
        <p key={index} className="text-sm text-amber">
          {t("attacks.alsoWaiting", {
            name: threat.attacker ?? t("table.someone"),
            totals: threat.totals.join(", "),
          })}
        </p>
      ))}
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

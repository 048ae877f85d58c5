import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { usePhrase, useRefusal } from "@/client/i18n/hooks";
import { useView } from "@/client/kit/hooks";
import type { PromptProps } from "@/client/kit/slots/slots";
import { Card } from "@/client/ui/card";
import { ScreenTitle } from "@/client/ui/headings";
import { OptionCard } from "@/client/ui/option";
import { PinnedActions } from "@/client/ui/pinned-actions";
import { Stepper } from "@/client/ui/stepper";
import {
  chanceAgainst,
  defenceObstacle,
  defenceByStandingOrder,
  defencePool,
  defencesAgainst,
} from "@/rules/aquarius/attacks/defence-plan";
import type { DefencePrompt } from "@/rules/aquarius/attacks/exchange";
import { figureIn } from "@/rules/aquarius/characters/figures";
import { chanceOf, diceIn, poolSize } from "@/rules/aquarius/checks/pool";
import { planDefence } from "@/rules/aquarius/rounds/action-plan";
import { fighterIn } from "@/rules/aquarius/rounds/order";
import { PoolChips } from "../checks/pool-chips";

export function DefenceScreen({ prompt, answer, busy }: PromptProps<DefencePrompt>): ReactNode {
  const t = useTranslations();
  const phrase = usePhrase();
  const refusal = useRefusal();
  const view = useView();
  const [chosen, setChosen] = useState<number>();
  const id = prompt.characterId ?? "";
  if (!figureIn(view, id)?.sheet) return null;

  const { kind, title, attacker, pools, difficulty } = prompt.view;
  const fighter = fighterIn(view, id);
  const { most, after } = planDefence(view, id);
  const actions = Math.min(chosen ?? defenceByStandingOrder(view, id, kind).actions, most ?? 1);
  const obstacle = defenceObstacle(view, id);
  const defences = defencesAgainst(kind)
    .map((defence) => ({ defence, parts: defencePool(view, id, defence, actions) }))
    .sort((a, b) => diceIn(b.parts) - diceIn(a.parts));
  const cost = after?.unplanned ? "borrowed" : "planned";
  return (
    <>
      <ScreenTitle eyebrow={`${attacker?.name ?? t("table.someone")} · ${phrase(title)}`}>
        {t("attacks.attacked", { kind })}
      </ScreenTitle>
      <Card className="flex flex-col gap-2">
        {defences.map(({ defence, parts }) => (
          <div key={defence} className="flex flex-col gap-1">
            {defences.length > 1 && (
              <p className="text-xs text-quiet">{t(`attacks.defencePool.${defence}`)}</p>
            )}
            <PoolChips parts={parts} />
          </div>
        ))}
        <p className="text-xs text-quiet">
          {t("attacks.floor", { difficulty })} {fighter && t(`attacks.defenceCost.${cost}`)}{" "}
          {t(pools ? "attacks.chanceIsMiss" : "attacks.chanceUnknown")}
        </p>
      </Card>
      {most !== null && (
        <Stepper
          label={t("rounds.actionsThisRound", { owed: fighter?.tally?.spent ?? 0 })}
          detail={t("attacks.leftAfterDefence", { left: actions - 1 })}
          value={actions}
          onChange={setChosen}
          min={1}
          max={most}
        />
      )}
      <PinnedActions>
        {defences.map(({ defence, parts }, index) => {
          const dice = poolSize(view, parts);
          return (
            <OptionCard
              key={defence}
              primary={index === 0}
              title={t(`attacks.defence.${defence}`)}
              detail={t("attacks.defenceDetail", { dice })}
              reason={obstacle && refusal(obstacle)}
              chance={pools && 1 - chanceAgainst(view, { ...pools, difficulty }, parts)}
              busy={busy}
              onClick={() => answer({ defence, actions })}
            />
          );
        })}
        <OptionCard
          title={t("attacks.defence.none")}
          detail={t("attacks.standDetail", { difficulty })}
          chance={pools && 1 - chanceOf(view, pools.still, difficulty)}
          busy={busy}
          onClick={() => answer({ defence: "none" })}
        />
      </PinnedActions>
    </>
  );
}

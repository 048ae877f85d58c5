import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useRefusal } from "@/client/i18n/hooks";
import { useView } from "@/client/kit/hooks";
import { Stepper } from "@/client/ui/stepper";
import { useStored } from "@/client/ui/stored";
import {
  type ActionPlan,
  type Intent,
  momentOf,
  planAction,
} from "@/rules/aquarius/rounds/action-plan";
import { fighterIn, fightIn } from "@/rules/aquarius/rounds/order";

export interface Declaring {
  /** `plan.parts` goes into the previewed pool. */
  plan: ActionPlan;
  /** Spread it into the command. */
  input: { actions?: number; moment?: string };
  /** Why no action can be taken now, translated. */
  reason: string | undefined;
  /** "Actions this round". Nothing outside a fight. */
  control: ReactNode;
  /** While the count is still to be chosen. */
  choice?: { most: number; choose: (actions: number) => void };
}

/** All that a screen needs to spend one of a character's actions. */
export function useDeclaration(
  characterId: string,
  intent: Omit<Intent, "actions"> = {},
): Declaring {
  const t = useTranslations("rounds");
  const refusal = useRefusal();
  const view = useView();
  // Stored, so that every screen shows the same count, also when a ruling begins the turn anew.
  const [stored, store] = useStored(`actions:${characterId}`);
  const fight = fightIn(view);
  const round = `${fight?.id}:${fight?.round}`;
  const [chosenIn, chosen] = stored.split(" ");
  const { most } = planAction(view, characterId, intent);
  const actions = chosenIn === round ? Math.min(Number(chosen) || 1, most ?? 1) : 1;
  const plan = planAction(view, characterId, { ...intent, actions });
  const tally = fighterIn(view, characterId)?.tally;

  let control: ReactNode = null;
  let choice: Declaring["choice"];
  if (tally && tally.declared !== null) {
    const left = { left: tally.declared - tally.spent, declared: tally.declared };
    control = <p className="text-xs text-quiet">{t("actionsLeft", left)}</p>;
  } else if (tally && most !== null && !plan.obstacle) {
    choice = { most, choose: (value) => store(`${round} ${value}`) };
    control = (
      <Stepper
        label={t("actionsThisRound", { owed: tally.spent })}
        detail={t("actionsCost", { penalty: tally.spent + actions - 1, actions })}
        value={actions}
        onChange={choice.choose}
        min={1}
        max={most}
      />
    );
  }
  return {
    plan,
    input: tally ? { actions, moment: momentOf(view, characterId) } : {},
    reason: plan.obstacle ? refusal(plan.obstacle) : undefined,
    control,
    choice,
  };
}

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useView } from "@/client/kit/hooks";
import { OptionCard } from "@/client/ui/option";
import { FIST, planStrike } from "@/rules/aquarius/attacks/strike";
import { Fold } from "../controls/fold";
import { useDeclaration } from "../rounds/declaration";
import { AttackForm, type FormProps } from "./attack-form";
import { AttackOdds } from "./attack-odds";
import { CorrectionFields, useCorrections } from "./corrections";
import { useTarget } from "./target-picker";

export function StrikeForm({ character, weapon, besides, onDone }: FormProps): ReactNode {
  const t = useTranslations("attacks");
  const view = useView();
  const characterId = character.id;
  const { input, control } = useDeclaration(characterId);
  const { figure, grid, rest } = useTarget(character);
  const [corrections, correct] = useCorrections(figure?.id);
  const weaponId = weapon.row === FIST ? undefined : weapon.id;
  const intent = figure && { characterId, weaponId, targetId: figure.id, ...corrections, ...input };
  const plan = intent && planStrike(view, intent);
  // On a map the token shows where they are, and moving it is the way to close in.
  const mayClose = plan?.obstacle?.code === "out-of-reach" && plan.bearing.on === "plane";
  return (
    <AttackForm
      choices={<>{grid}</>}
      declaration={control}
      preview={plan && <AttackOdds attackerId={characterId} target={figure} plan={plan} />}
      more={
        plan && (
          <Fold summary={t("moreNoCover")}>
            <CorrectionFields
              bearing={plan.bearing}
              modifier={corrections.modifier}
              onChange={correct}
            />
            {rest}
          </Fold>
        )
      }
      verb={t("strike")}
      command={intent ? { type: "attack.strike", ...intent } : null}
      obstacle={plan?.obstacle}
      remedy={
        mayClose && (
          <OptionCard
            title={t("withinReach")}
            detail={t("withinReachDetail")}
            onClick={() => correct({ metres: 1 })}
          />
        )
      }
      besides={besides}
      onDone={() => {
        correct(null);
        onDone?.();
      }}
    />
  );
}

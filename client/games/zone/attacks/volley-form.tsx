import { useState, type ReactNode } from "react";
import { useRefusal } from "@/client/i18n/hooks";
import { CommandButton } from "@/client/kit/command-button";
import { useView } from "@/client/kit/hooks";
import { useWords } from "@/client/kit/words";
import { metresBetween } from "@/rules/core/map/distance";
import type { View } from "@/rules/core/view";
import type { Arm } from "@/rules/zone/characters/arms";
import { allowanceOf, volleyOf } from "@/rules/zone/attacks/volley";
import type { FigureView } from "@/rules/zone/characters/sheet";
import { fightIn } from "@/rules/zone/fight/lookup";
import type { Deed } from "@/rules/zone/fight/turn";
import { attempt } from "../attempt";
import { ModifierStepper } from "../checks/terms-fields";
import { TurnButtons } from "../fight/turn-buttons";
import { TurnFold } from "../fight/turn-fold";
import type { AttackProps } from "../props";
import { CountChoice, SPECIAL } from "./count-choice";
import { TargetChoice } from "./target-choice";
import { useRemembered, useTargets } from "./use-aim";
import { VolleyPreview } from "./volley-preview";
import { TurnMap } from "@/client/kit/map/turn-map";

/** The action that would make the weapon usable, if there is one. */
function remedyFor({
  id: weaponId,
  ready,
  broken,
  magazine,
  loaded,
  spare,
}: Arm): (Deed & { deed: "draw" | "reload" }) | null {
  if (weaponId === null || broken) return null;
  if (!ready) return { deed: "draw", weaponId };
  return magazine !== null && loaded === 0 && spare > 0 ? { deed: "reload", weaponId } : null;
}

/** With no map, the first. */
function nearestOf(view: View, fromId: string, figures: FigureView[]): FigureView | undefined {
  const away = ({ id }: FigureView): number => metresBetween(view, fromId, id) ?? Number.MAX_VALUE;
  return figures.toSorted((a, b) => away(a) - away(b))[0];
}

export function VolleyForm({
  characterId,
  sheet,
  fighter,
  arm,
  extra,
}: AttackProps & { arm: Arm }): ReactNode {
  const { t, localized } = useWords();
  const refusalText = useRefusal();
  const view = useView();
  const { enemies, others } = useTargets(fighter);
  const [lastEnemy, setLastEnemy] = useRemembered(characterId, "target");
  const [pickedId, setPickedId] = useState<string>();
  const [wanted, setWanted] = useRemembered(characterId, `count:${arm.id}`);
  const [modifier, setModifier] = useState(0);

  const usual = (sheet.mindless && fightIn(view)?.preyId) || lastEnemy;
  const target =
    [...enemies, ...others].find(({ id }) => id === pickedId) ??
    enemies.find(({ id }) => id === usual) ??
    nearestOf(view, characterId, enemies);
  const { least, most } = allowanceOf(arm);
  const special = arm.unarmed && wanted === SPECIAL;
  const count = special
    ? 1
    : Math.max(1, least, Math.min(most, Number(wanted) || (arm.mode === "burst" ? least : most)));
  const aim = { weaponId: arm.id, count, special, modifier };
  const { value: volley, refusal } = attempt(() => volleyOf(view, sheet, aim));
  const remedy = fighter.action ? remedyFor(arm) : null;
  const { turnId } = fighter;

  function pick(id: string): void {
    setPickedId(id);
    setLastEnemy(id);
  }

  return (
    <>
      <TurnMap
        characterId={characterId}
        foeIds={enemies.map(({ id }) => id)}
        targetId={target?.id}
        onTarget={pick}
      />
      <TargetChoice
        hideLabel
        label={t("attacks.target")}
        fromId={characterId}
        among={enemies}
        value={target?.id}
        onChange={pick}
      />
      {!target && <p className="text-quiet">{t("attacks.noTarget")}</p>}
      {volley && target && (
        <div data-under-map className="empty:hidden mapped:[&_legend]:sr-only">
          <CountChoice arm={arm} value={special ? SPECIAL : String(count)} onChange={setWanted} />
        </div>
      )}
      {volley && target && <VolleyPreview volley={volley} />}
      {refusal && <p className="text-amber">{refusalText(refusal)}</p>}
      <div className="flex flex-wrap gap-x-4 *:open:basis-full">
        {extra}
        <TurnFold summary={t("attacks.more")}>
          <ModifierStepper value={modifier} onChange={setModifier} />
          <TargetChoice
            label={t("attacks.otherTargets")}
            fromId={characterId}
            among={others}
            value={target?.id}
            onChange={setPickedId}
          />
        </TurnFold>
      </div>
      <TurnButtons turnId={turnId}>
        {remedy ? (
          <CommandButton
            variant="primary"
            size="large"
            command={{ type: "turn.act", characterId, turnId, ...remedy }}
          >
            {t(`fight.deed.${remedy.deed}`, { weapon: localized(arm.name) })}
          </CommandButton>
        ) : (
          <CommandButton
            variant="primary"
            size="large"
            command={
              volley && target
                ? { type: "attack.make", characterId, turnId, targetId: target.id, ...aim }
                : null
            }
          >
            {arm.mode === "strike" ? t("attacks.strike") : t("attacks.fire", { count })}
          </CommandButton>
        )}
      </TurnButtons>
    </>
  );
}

import { useState, type ReactNode } from "react";
import { useRefusal } from "@/app/_i18n/hooks";
import { useCommand, useView } from "@/app/_table/hooks";
import { useWords } from "@/app/_table/words";
import { Actions, Button } from "@/app/_ui/button";
import { Segmented } from "@/app/_ui/choices";
import { Disclosure } from "@/app/_ui/disclosure";
import { Stepper } from "@/app/_ui/stepper";
import type { Arm } from "@/rules/zone/attacks/arms";
import { allowanceOf, volleyOf } from "@/rules/zone/attacks/volley";
import type { Sheet } from "@/rules/zone/characters/sheet";
import type { FighterView } from "@/rules/zone/fight/fight";
import { fightIn } from "@/rules/zone/fight/lookup";
import type { Deed } from "@/rules/zone/fight/turn";
import { attempt } from "../attempt";
import { ModifierStepper } from "../checks/terms-fields";
import { TargetChoice } from "./target-choice";
import { useRemembered, useTargets } from "./use-aim";
import { VolleyPreview } from "./volley-preview";

export interface AttackProps {
  characterId: string;
  sheet: Sheet;
  fighter: FighterView;
  /** Shown above the buttons, and next to the main one. */
  extra: ReactNode;
  beside: ReactNode;
}

export const BUTTON_ROW = "grid! grid-cols-[1fr_auto]";
const SPECIAL = "special";
const MOST_SEGMENTS = 6;

function CountChoice({
  arm,
  value,
  onChange,
}: {
  arm: Arm;
  value: string;
  onChange: (value: string) => void;
}): ReactNode {
  const { t } = useWords();
  const { least, most } = allowanceOf(arm);
  const label = t(`attacks.count.${arm.mode}`);
  if (most - least >= MOST_SEGMENTS) {
    return (
      <Stepper
        label={label}
        value={Number(value)}
        min={least}
        max={most}
        onChange={(count) => onChange(String(count))}
      />
    );
  }
  const counts = Array.from({ length: most - least + 1 }, (_, index) => String(least + index));
  const options = [
    ...counts.map((count) => ({ value: count, title: count })),
    ...(arm.unarmed ? [{ value: SPECIAL, title: t("attacks.special") }] : []),
  ];
  return (
    options.length > 1 && (
      <Segmented label={label} options={options} value={value} onChange={onChange} />
    )
  );
}

/** The action that would make the weapon usable, if there is one. */
function remedyFor({ id: weaponId, ready, broken, magazine, loaded, spare }: Arm): Deed | null {
  if (weaponId === null || broken) return null;
  if (!ready) return { kind: "draw", weaponId };
  return magazine !== null && loaded === 0 && spare > 0 ? { kind: "reload", weaponId } : null;
}

export function VolleyForm({
  characterId,
  sheet,
  fighter,
  arm,
  extra,
  beside,
}: AttackProps & { arm: Arm }): ReactNode {
  const { t, localized } = useWords();
  const refusalText = useRefusal();
  const view = useView();
  const { send, busy } = useCommand();
  const { enemies, others } = useTargets(fighter);
  const [lastEnemy, setLastEnemy] = useRemembered(characterId, "target");
  const [pickedId, setPickedId] = useState<string>();
  const [wanted, setWanted] = useRemembered(characterId, `count:${arm.id}`);
  const [modifier, setModifier] = useState(0);

  const usual = (sheet.mindless && fightIn(view)?.preyId) || lastEnemy;
  const target =
    [...enemies, ...others].find(({ id }) => id === pickedId) ??
    enemies.find(({ id }) => id === usual) ??
    enemies[0];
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
      <TargetChoice
        hideLabel
        label={t("attacks.target")}
        among={enemies}
        value={target?.id}
        onChange={pick}
      />
      {!target && <p className="text-quiet">{t("attacks.noTarget")}</p>}
      {volley && (
        <CountChoice arm={arm} value={special ? SPECIAL : String(count)} onChange={setWanted} />
      )}
      {volley && <VolleyPreview volley={volley} />}
      {refusal && <p className="text-amber">{refusalText(refusal)}</p>}
      <div className="flex flex-wrap gap-x-4 *:open:basis-full">
        {extra}
        <Disclosure summary={t("attacks.more")}>
          <ModifierStepper value={modifier} onChange={setModifier} />
          <TargetChoice
            label={t("attacks.otherTargets")}
            among={others}
            value={target?.id}
            onChange={setPickedId}
          />
        </Disclosure>
      </div>
      <Actions className={BUTTON_ROW}>
        {remedy ? (
          <Button
            variant="primary"
            size="large"
            busy={busy}
            onClick={() => void send({ type: "turn.act", characterId, turnId, deed: remedy })}
          >
            {t(`fight.deed.${remedy.kind}`, { weapon: localized(arm.name) })}
          </Button>
        ) : (
          <Button
            variant="primary"
            size="large"
            busy={busy}
            disabled={!volley || !target}
            onClick={() =>
              target &&
              void send({ type: "attack.make", characterId, turnId, targetId: target.id, ...aim })
            }
          >
            {arm.mode === "strike" ? t("attacks.strike") : t("attacks.fire", { count })}
          </Button>
        )}
        {beside}
      </Actions>
    </>
  );
}

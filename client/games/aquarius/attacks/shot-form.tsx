import { useTranslations } from "next-intl";
import { type ReactNode, Suspense, useState } from "react";
import { useLocalized } from "@/client/i18n/hooks";
import { useView } from "@/client/kit/hooks";
import { lazily } from "@/client/kit/slots/slots";
import { Segmented } from "@/client/ui/choices";
import { useStored } from "@/client/ui/stored";
import { isStoppedByCover, sheetIn } from "@/rules/aquarius/attacks/attack-plan";
import { modesOf } from "@/rules/aquarius/attacks/fire-modes";
import { planShot, thingsFor, TORSO } from "@/rules/aquarius/attacks/shot";
import type { AimTable } from "@/rules/aquarius/arms/target-tables";
import type { FirearmTable } from "@/rules/aquarius/arms/weapon-tables";
import { fighterIn } from "@/rules/aquarius/rounds/order";
import { findRow, getRow } from "@/rules/core/rule-tables/lookup";
import { Fold } from "../controls/fold";
import { useDeclaration } from "../rounds/declaration";
import { AttackForm, type FormProps } from "./attack-form";
import { AttackOdds } from "./attack-odds";
import { CorrectionFields, useCorrections } from "./corrections";
import { ReloadOptions } from "./reload";
import { useTarget } from "./target-picker";
import { useAim } from "./use-aim";

const AimFigure = lazily(async () => (await import("./aim-figure")).AimFigure);

export function ShotForm({ character, weapon, besides, onDone }: FormProps): ReactNode {
  const t = useTranslations("attacks");
  const localized = useLocalized();
  const [unfolded, setUnfolded] = useState(false);
  const view = useView();
  const characterId = character.id;
  const { input, control } = useDeclaration(characterId);
  const things = thingsFor(view, characterId).map(({ id, name, metres }) => ({
    id,
    name: localized(name),
    near: metres !== null,
    detail: metres === null ? undefined : t("metres", { metres }),
  }));
  const [storedMode, setMode] = useStored(`mode:${characterId}:${weapon.id}`);
  const [storedAim, setAim] = useAim(characterId);

  const firearm = getRow<FirearmTable>(view, "weapons", weapon.row);
  const modes = modesOf(sheetIn(view, characterId), weapon, firearm);
  const mode = modes.find((each) => each === storedMode) ?? "single";
  const { figure, extraId, grid, rest } = useTarget(character, things, (targetId) =>
    isStoppedByCover(view, planShot(view, { characterId, weaponId: weapon.id, mode, targetId })),
  );
  const [corrections, correct] = useCorrections(figure?.id ?? extraId);
  const aims = mode === "single" && figure !== undefined;
  const part = aims && storedAim !== TORSO ? findRow<AimTable>(view, "aims", storedAim) : undefined;
  const aim = part?.id ?? TORSO;
  const intent = {
    characterId,
    weaponId: weapon.id,
    mode,
    aim,
    targetId: figure?.id,
    objectId: extraId,
    ...corrections,
    ...input,
  };
  const plan = figure || extraId ? planShot(view, intent) : null;
  const reloads = plan?.obstacle?.code === "too-few-rounds" || !fighterIn(view, characterId);
  return (
    <AttackForm
      choices={
        <>
          {grid}
          {modes.length > 1 && (
            <div data-under-map>
              <Segmented
                label={t("mode")}
                hideLabel
                options={modes.map((value) => ({ value, title: t(`modes.${value}`) }))}
                value={mode}
                onChange={setMode}
              />
            </div>
          )}
        </>
      }
      declaration={control}
      preview={
        plan && (
          <AttackOdds
            attackerId={characterId}
            target={figure}
            plan={plan}
            rounds={plan.rounds * plan.firing.length}
          />
        )
      }
      more={
        plan && (
          <Fold
            onToggle={() => setUnfolded(true)}
            summary={
              part
                ? t("moreAimed", { aim: localized(part.name) })
                : t(aims ? "moreWithAim" : "more")
            }
          >
            <CorrectionFields
              bearing={plan.bearing}
              withCover
              modifier={corrections.modifier}
              onChange={correct}
            />
            {aims && (
              <div className="min-h-64">
                <Suspense>{unfolded && <AimFigure value={aim} onChange={setAim} />}</Suspense>
              </div>
            )}
            {rest}
          </Fold>
        )
      }
      verb={t("fire")}
      command={plan && { type: "attack.shoot", ...intent }}
      obstacle={plan?.obstacle}
      remedy={
        reloads && (
          <ReloadOptions
            character={character}
            only={(plan?.firing ?? [weapon]).map(({ id }) => id)}
          />
        )
      }
      besides={besides}
      onDone={() => {
        // The field keeps a correction against a character; against a thing, only this form does.
        if (figure) correct(null);
        onDone?.();
      }}
    />
  );
}

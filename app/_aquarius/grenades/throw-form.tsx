import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useView } from "@/app/_table/hooks";
import { Segmented } from "@/app/_ui/choices";
import { useStored } from "@/app/_ui/stored";
import { FUSES, planThrow } from "@/rules/aquarius/grenades/throw-plan";
import { fightIn } from "@/rules/aquarius/rounds/order";
import { AttackForm, type FormProps } from "../attacks/attack-form";
import { CorrectionFields, useCorrections } from "../attacks/corrections";
import { useTarget } from "../attacks/target-picker";
import { PoolPreview } from "../checks/pool-preview";
import { useDeclaration } from "../rounds/declaration";

export function ThrowForm({ character, weapon, besides, onDone }: FormProps): ReactNode {
  const t = useTranslations("grenades");
  const view = useView();
  const characterId = character.id;
  const { input, control } = useDeclaration(characterId);
  const { figure, extraId, grid, rest } = useTarget(character, [{ id: "place", name: t("place"), near: true }]);
  const [corrections, correct] = useCorrections(figure?.id ?? extraId);
  const [storedFuse, setFuse] = useStored(`fuse:${characterId}`);
  const fuses = fightIn(view) ? FUSES : [];
  const fuse = fuses.find((each) => each === storedFuse) ?? "impact";
  const order = { characterId, weaponId: weapon.id, fuse, targetId: figure?.id, ...corrections, ...input };
  const { parts, difficulty, charge, bearing, obstacle } = planThrow(view, order);
  const rings = charge.radii.flatMap((metres, ring) => (charge.damage[ring] ? t("ring", { metres, dice: charge.damage[ring] }) : []));
  return (
    <AttackForm
      choices={
        <>
          {grid}
          {fuses.length > 0 && (
            <Segmented
              label={t("fuse")}
              hideLabel
              options={fuses.map((value) => ({ value, title: t(`fuses.${value}`), detail: t(`fuseDetail.${value}`) }))}
              value={fuse}
              onChange={setFuse}
            />
          )}
          {control}
        </>
      }
      preview={
        <PoolPreview parts={parts} difficulty={difficulty}>
          <p className="text-xs text-quiet">{t("rings", { rings: rings.join(", ") })}</p>
        </PoolPreview>
      }
      more={
        <div className="flex flex-col gap-2 pt-2">
          <CorrectionFields bearing={bearing} modifier={corrections.modifier} onChange={correct} />
          {rest}
        </div>
      }
      verb={t("throw")}
      command={{ type: "grenade.throw", ...order }}
      obstacle={obstacle}
      besides={besides}
      onDone={() => {
        correct(null);
        onDone?.();
      }}
    />
  );
}

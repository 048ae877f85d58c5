import { useTranslations } from "next-intl";
import { type ReactNode, Suspense, useState } from "react";
import { useView } from "@/client/kit/hooks";
import { lazily } from "@/client/kit/slots/slots";
import { Segmented } from "@/client/ui/choices";
import { useStored } from "@/client/ui/stored";
import { blastRadius } from "@/rules/aquarius/grenades/blast-geometry";
import { FUSES, planThrow } from "@/rules/aquarius/grenades/throw-plan";
import { placeOf, tokenOf } from "@/rules/aquarius/positions/place";
import { fightIn } from "@/rules/aquarius/rounds/order";
import type { Position } from "@/rules/core/map/distance";
import { AttackForm, type FormProps } from "../attacks/attack-form";
import { CorrectionFields, useCorrections } from "../attacks/corrections";
import { useTarget } from "../attacks/target-picker";
import { PoolPreview } from "../checks/pool-preview";
import { useDeclaration } from "../rounds/declaration";

const PlacePicker = lazily(async () => (await import("@/client/kit/map/place-picker")).PlacePicker);

export function ThrowForm({ character, weapon, besides, onDone }: FormProps): ReactNode {
  const t = useTranslations("grenades");
  const view = useView();
  const characterId = character.id;
  const { input, control } = useDeclaration(characterId);
  // A chase has left the map behind, and has no place to aim at but the other vehicle.
  const riding = placeOf(view, characterId).on === "road";
  const from = tokenOf(view, characterId);
  const place = { id: "place", name: t(from ? "placeOnMap" : "place"), near: true };
  const { figure, extraId, grid, rest } = useTarget(character, riding ? [] : [place]);
  const [picked, setPicked] = useState<Position>();
  const picking = from !== null && figure === undefined;
  const at = picking && picked?.mapId === from.mapId ? picked : undefined;
  const aimed = figure !== undefined || (picking ? at !== undefined : !riding);
  const [corrections, correct] = useCorrections(figure?.id ?? extraId);
  const [storedFuse, setFuse] = useStored(`fuse:${characterId}`);
  const fuses = fightIn(view) ? FUSES : [];
  const fuse = fuses.find((each) => each === storedFuse) ?? "impact";
  const intent = {
    characterId,
    weaponId: weapon.id,
    fuse,
    targetId: figure?.id,
    at,
    ...corrections,
    ...input,
  };
  const { parts, difficulty, charge, bearing, obstacle } = planThrow(view, intent);
  const rings = charge.radii.flatMap((metres, ring) =>
    charge.damage[ring] ? t("ring", { metres, dice: charge.damage[ring] }) : [],
  );
  return (
    <AttackForm
      choices={
        <>
          {grid}
          {picking && (
            <Suspense>
              {!at && <p className="text-sm text-quiet">{t("pickPlace")}</p>}
              <PlacePicker
                from={from}
                value={at}
                onChange={setPicked}
                radius={blastRadius(charge)}
              />
            </Suspense>
          )}
          {fuses.length > 0 && (
            <div data-under-map>
              <Segmented
                label={t("fuse")}
                hideLabel
                options={fuses.map((value) => ({
                  value,
                  title: t(`fuses.${value}`),
                  detail: t(`fuseDetail.${value}`),
                }))}
                value={fuse}
                onChange={setFuse}
              />
            </div>
          )}
        </>
      }
      declaration={control}
      preview={
        aimed && (
          <PoolPreview parts={parts} difficulty={difficulty}>
            <p className="text-xs text-quiet">{t("rings", { rings: rings.join(", ") })}</p>
          </PoolPreview>
        )
      }
      more={
        aimed && (
          <div className="flex flex-col gap-2 pt-2">
            <CorrectionFields
              bearing={bearing}
              modifier={corrections.modifier}
              onChange={correct}
            />
            {rest}
          </div>
        )
      }
      verb={t("throw")}
      command={aimed ? { type: "grenade.throw", ...intent } : null}
      obstacle={obstacle}
      besides={besides}
      onDone={() => {
        correct(null);
        onDone?.();
      }}
    />
  );
}

import { Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { useCommand, useView } from "@/app/_table/hooks";
import { useWords, type Words } from "@/app/_table/words";
import { Button, IconButton } from "@/app/_ui/button";
import { Chip } from "@/app/_ui/chip";
import { Checkbox, SelectField } from "@/app/_ui/fields";
import { rowsOf } from "@/rules/core/tables/lookup";
import { type Arm, armOf, roundsToReload } from "@/rules/zone/attacks/arms";
import type { WeaponTable } from "@/rules/zone/attacks/tables";
import { MOST } from "@/rules/zone/characters/bounds";
import { fighterIn } from "@/rules/zone/fight/lookup";
import type { Deed } from "@/rules/zone/fight/turn";
import { attempt } from "../attempt";
import type { FigureProps } from "../props";
import type { SheetProps } from "./scores";
import { SavedNumber, SheetPanel } from "./sheet-panel";

export function allowanceText(
  { mode, least, most }: Pick<Arm, "mode" | "least" | "most">,
  { t }: Words,
): string {
  return t(`sheet.allowance.${mode}`, { least, most });
}

function WeaponEditor({ characterId, sheet }: SheetProps): ReactNode {
  const { t, localized } = useWords();
  const view = useView();
  const { send, busy } = useCommand();
  const rows = rowsOf<WeaponTable>(view, "weapons").map(({ id, name }) => ({
    value: id,
    title: localized(name),
  }));
  return (
    <>
      {sheet.weapons.map(({ id: weaponId }) => {
        const { name, magazine, loaded, spare, broken } = armOf(view, sheet, weaponId);
        const edit = (
          change: Partial<Pick<Arm, "loaded" | "spare" | "broken">>,
        ): Promise<boolean> => send({ type: "weapon.edit", characterId, weaponId, ...change });
        return (
          <div key={weaponId} role="group" aria-label={localized(name)} className="border-b pb-2">
            <div className="flex items-center gap-2">
              <strong className="min-w-0 flex-1">{localized(name)}</strong>
              <Checkbox
                label={t("sheet.broken")}
                checked={broken}
                onChange={(value) => void edit({ broken: value })}
              />
              <IconButton
                label={t("sheet.remove", { name: localized(name) })}
                busy={busy}
                onClick={() => void send({ type: "weapon.remove", characterId, weaponId })}
              >
                <Trash2 aria-hidden size={18} />
              </IconButton>
            </div>
            {magazine !== null && (
              <div className="grid grid-cols-2 gap-2">
                <SavedNumber
                  label={t("sheet.loaded")}
                  value={loaded}
                  max={magazine}
                  onSave={(value) => edit({ loaded: value })}
                />
                <SavedNumber
                  label={t("sheet.spare")}
                  value={spare}
                  max={MOST.rounds}
                  onSave={(value) => edit({ spare: value })}
                />
              </div>
            )}
          </div>
        );
      })}
      <div className="grid grid-cols-[1fr_6rem] gap-2">
        <SelectField
          label={t("sheet.addWeapon")}
          value=""
          options={[{ value: "", title: "…", disabled: true }, ...rows]}
          onChange={(row) => void send({ type: "weapon.add", characterId, row })}
        />
        <SavedNumber
          label={t("sheet.grenades")}
          value={sheet.grenades}
          max={MOST.grenades}
          onSave={(count) => send({ type: "grenade.stock", characterId, count })}
        />
      </div>
    </>
  );
}

export function Weapons({ character, sheet }: FigureProps & Pick<SheetProps, "sheet">): ReactNode {
  const words = useWords();
  const { t, localized } = words;
  const view = useView();
  const { send, busy } = useCommand();
  const characterId = character.id;
  // In a fight these take the action, so they belong to the turn's own screen.
  const atLeisure =
    character.status === "active" && sheet.condition === "able" && !fighterIn(view, characterId);
  const act = (deed: Deed): void => void send({ type: "turn.act", characterId, deed });
  return (
    <SheetPanel
      title={t("sheet.weapons")}
      editor={<WeaponEditor characterId={characterId} sheet={sheet} />}
    >
      {sheet.weapons.length === 0 && <p className="text-quiet">{t("sheet.unarmed")}</p>}
      {sheet.weapons.map(({ id: weaponId }) => {
        const arm = armOf(view, sheet, weaponId);
        return (
          <div
            key={weaponId}
            role="group"
            aria-label={localized(arm.name)}
            className="flex flex-wrap items-center justify-end gap-2"
          >
            <div className="min-w-0 flex-1 basis-36">
              <p className="flex flex-wrap items-center gap-x-2">
                <strong>{localized(arm.name)}</strong>
                {arm.magazine !== null && (
                  <span>
                    {arm.loaded}/{arm.magazine}
                  </span>
                )}
                {sheet.drawn === weaponId && <Chip tone="amber">{t("sheet.inHand")}</Chip>}
                {arm.broken && <Chip tone="harm">{t("sheet.broken")}</Chip>}
              </p>
              <p className="text-xs text-quiet">
                {allowanceText(arm, words)}
                {arm.magazine !== null && ` · ${t("sheet.spareCount", { count: arm.spare })}`}
              </p>
            </div>
            {atLeisure && attempt(() => roundsToReload(arm)).value && (
              <Button
                className="print:hidden"
                busy={busy}
                onClick={() => act({ kind: "reload", weaponId })}
              >
                {t("sheet.reload")}
              </Button>
            )}
            {atLeisure && !arm.ready && (
              <Button
                className="print:hidden"
                busy={busy}
                onClick={() => act({ kind: "draw", weaponId })}
              >
                {t("sheet.draw")}
              </Button>
            )}
          </div>
        );
      })}
      {sheet.grenades > 0 && (
        <p>
          <strong>{t("sheet.grenades")}</strong> × {sheet.grenades}
        </p>
      )}
      {atLeisure && sheet.prone && (
        <Button className="print:hidden" busy={busy} onClick={() => act({ kind: "stand" })}>
          {t("fight.deed.stand")}
        </Button>
      )}
    </SheetPanel>
  );
}

import { Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { useCommand, useView } from "@/client/kit/hooks";
import { useWords } from "@/client/kit/words";
import { IconButton } from "@/client/ui/button";
import { Checkbox, SelectField } from "@/client/ui/fields";
import { rowsOf } from "@/rules/core/rule-tables/lookup";
import { type Arm, armOf } from "@/rules/zone/characters/arms";
import type { WeaponTable } from "@/rules/zone/characters/weapon-tables";
import { MOST } from "@/rules/zone/characters/bounds";
import { SavedNumber } from "./saved-number";
import type { SheetProps } from "../props";

export function WeaponEditor({ characterId, sheet }: SheetProps): ReactNode {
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
        ): Promise<boolean> => send({ type: "weapon.update", characterId, weaponId, ...change });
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

import { X } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useLocalized } from "@/client/i18n/hooks";
import { useView } from "@/client/kit/hooks";
import { IconButton } from "@/client/ui/button";
import { NumberField, SelectField } from "@/client/ui/fields";
import { fullRounds, weaponName, weaponRows } from "@/rules/aquarius/arms/arms";
import type { Weapon } from "@/rules/aquarius/characters/gear";
import type { ArmourTable } from "@/rules/aquarius/arms/weapon-tables";
import { rowsOf } from "@/rules/core/rule-tables/lookup";
import { useWeaponFacts } from "../weapon-facts";
import type { PartProps } from "./level-steppers";

const TYPES: Weapon["type"][] = ["firearm", "melee", "grenade"];
const MOST_WEAPONS = 30;
const MOST_GRENADES = 99;

/** The GM's editor also sets the rounds; a new character starts with them full. */
export function GearChoices({
  value,
  onChange,
  priced,
}: PartProps<"weapons" | "armour">): ReactNode {
  const t = useTranslations("builder");
  const localized = useLocalized();
  const view = useView();
  const factsOf = useWeaponFacts();
  const { weapons } = value;
  const offered = TYPES.flatMap((type) =>
    weaponRows(view, type).map(({ id, name }) => ({ type, row: id, name })),
  );

  function add(place: number): void {
    const choice = offered[place];
    if (!choice) return;
    const number = 1 + Math.max(0, ...weapons.map(({ id }) => Number(id.slice(1)) || 0));
    const { type, row } = choice;
    onChange({
      weapons: [...weapons, { id: `w${number}`, type, row, rounds: fullRounds(view, choice) }],
    });
  }

  return (
    <>
      {weapons.map((weapon, index) => {
        const name = localized(weaponName(view, weapon) ?? weapon.row);
        const counted = !priced && weapon.type !== "melee";
        return (
          <div key={weapon.id} className="flex items-center gap-2">
            <span className="flex min-w-0 grow flex-col">
              {name}{" "}
              <span className="text-xs text-quiet">{counted ? t("loaded") : factsOf(weapon)}</span>
            </span>
            {counted && (
              <span className="w-20 shrink-0">
                <NumberField
                  label={t("rounds", { name })}
                  hideLabel
                  value={weapon.rounds}
                  onChange={(rounds) =>
                    onChange({ weapons: weapons.with(index, { ...weapon, rounds }) })
                  }
                  min={0}
                  max={weapon.type === "grenade" ? MOST_GRENADES : fullRounds(view, weapon)}
                />
              </span>
            )}
            <IconButton
              label={t("remove", { name })}
              onClick={() => onChange({ weapons: weapons.toSpliced(index, 1) })}
            >
              <X aria-hidden size={18} />
            </IconButton>
          </div>
        );
      })}
      <SelectField
        label={t("addWeapon")}
        hint={t("weaponHint")}
        value={-1}
        onChange={add}
        disabled={weapons.length >= MOST_WEAPONS}
        options={[
          { value: -1, title: t("choose") },
          ...offered.map(({ name }, place) => ({ value: place, title: localized(name) })),
        ]}
      />
      <SelectField
        label={t("armour")}
        value={value.armour ?? ""}
        onChange={(armour) => onChange({ armour: armour || null })}
        options={[
          { value: "", title: t("noArmour") },
          ...rowsOf<ArmourTable>(view, "armour").map(({ id, name }) => ({
            value: id,
            title: localized(name),
          })),
        ]}
      />
    </>
  );
}

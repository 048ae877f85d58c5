import { useTranslations } from "next-intl";
import { useView } from "@/client/kit/hooks";
import { signed } from "@/client/ui/figures";
import type { WeaponChoice } from "@/rules/aquarius/arms/arms";
import type { FirearmTable, GrenadeTable, MeleeTable } from "@/rules/aquarius/arms/weapon-tables";
import { findRow } from "@/rules/core/rule-tables/lookup";

/** A weapon's numbers in one line. */
export function useWeaponFacts(): (weapon: WeaponChoice) => string {
  const t = useTranslations("sheet.facts");
  const view = useView();
  return ({ type, row: id }) => {
    if (type === "melee") {
      return t("melee", { bonus: signed(findRow<MeleeTable>(view, "melee", id)?.bonus ?? 0) });
    }
    if (type === "grenade") {
      const row = findRow<GrenadeTable>(view, "grenades", id);
      return row ? t("grenade", { damage: row.damage.join("/"), radii: row.radii.join("/") }) : "";
    }
    const row = findRow<FirearmTable>(view, "weapons", id);
    if (!row) return "";
    const facts = t("firearm", { damage: row.damage, ranges: row.ranges.join("/") });
    return row.burst ? `${facts} · ${t("burst", { burst: row.burst.join("/") })}` : facts;
  };
}
